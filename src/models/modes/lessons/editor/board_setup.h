#pragma once

#include "models/board/board.h"

namespace hanoi {

// A lesson's board at its start, on which the author puts the pieces where she likes.
class BoardSetup : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor owns it")
    Q_PROPERTY(hanoi::Board* board READ board CONSTANT)
    Q_PROPERTY(int puzzle READ puzzle NOTIFY puzzleChanged)
    Q_PROPERTY(QString puzzleName READ puzzleName NOTIFY puzzleNameChanged)
    Q_PROPERTY(QString rules READ rules NOTIFY rulesChanged)
    Q_PROPERTY(QString size READ size NOTIFY sizeChanged)
    Q_PROPERTY(bool canShrink READ canShrink NOTIFY canShrinkChanged)
    Q_PROPERTY(bool canGrow READ canGrow NOTIFY canGrowChanged)
    Q_PROPERTY(int pegs READ pegs NOTIFY pegsChanged)
    // Empty unless there is a choice.
    Q_PROPERTY(QList<int> pegChoices READ pegChoices NOTIFY pegChoicesChanged)
    Q_PROPERTY(QStringList places READ places NOTIFY placesChanged)
    // The place of the goal, or -1 if it is not whole.
    Q_PROPERTY(int goal READ goal NOTIFY goalChanged)
    Q_PROPERTY(QString moves READ moves NOTIFY movesChanged)
    Q_PROPERTY(QString advice READ advice NOTIFY adviceChanged)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY playableChanged)

public:
    explicit BoardSetup(const Preferences& preferences);

    // `start` may be later than the problem's own.
    void show(const Problem& problem, const Position& start, bool playable);

    Board* board() { return &board_; }
    int puzzle() const { return static_cast<int>(&problem_.puzzle() - catalogue().data()); }
    QString puzzleName() const { return label(hanoi::puzzleName(problem_.puzzle())); }
    QString rules() const { return prose(puzzleRules(problem_.puzzle())); }
    QString size() const { return QString::number(problem_.variant.size); }
    bool canShrink() const { return problem_.variant.size > 1; }
    bool canGrow() const { return problem_.variant.size < kMaxSize; }
    int pegs() const { return problem_.variant.places; }
    QList<int> pegChoices() const;
    QStringList places() const;
    int goal() const { return problem_.goal.commonPlace().value_or(-1); }
    QString moves() const;
    QString advice() const;
    bool isPlayable() const { return isPlayable_; }

    Q_INVOKABLE void choosePuzzle(int index);
    Q_INVOKABLE void grow(int by);
    Q_INVOKABLE void choosePegs(int pegs);
    Q_INVOKABLE void chooseGoal(int place);

signals:
    void puzzleChanged();
    void puzzleNameChanged();
    void rulesChanged();
    void sizeChanged();
    void canShrinkChanged();
    void canGrowChanged();
    void pegsChanged();
    void pegChoicesChanged();
    void placesChanged();
    void goalChanged();
    void movesChanged();
    void adviceChanged();
    void playableChanged();
    void problemAsked(const hanoi::Problem& problem);
    void playAsked(bool playable);

private:
    void ask(const Problem& problem);

    Problem problem_;
    Tally tally_;
    bool isPlayable_ = false;
    Change nextChange_ = Change::Jump;
    Board board_;
};

} // namespace hanoi
