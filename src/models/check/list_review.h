#pragma once

#include "models/board/board.h"
#include "models/check/line_window.h"
#include "models/common/preferences.h"

#include <QTimer>

namespace hanoi {

// One checked list: its verdict, and its replay on a board beside its lines.
class ListReview : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The check model owns it")
    Q_PROPERTY(hanoi::Board* board READ board CONSTANT)
    Q_PROPERTY(hanoi::Board* goalBoard READ goalBoard CONSTANT)
    Q_PROPERTY(bool showsGoal READ showsGoal NOTIFY changed)
    Q_PROPERTY(hanoi::LineWindow* lines READ lines CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(bool isJudged READ isJudged NOTIFY changed)
    Q_PROPERTY(QString puzzle READ puzzle NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(int mood READ mood NOTIFY changed)
    Q_PROPERTY(QString sign READ sign NOTIFY changed)
    Q_PROPERTY(QString feedback READ feedback NOTIFY changed)
    Q_PROPERTY(bool hasDiagnosis READ hasDiagnosis NOTIFY changed)
    Q_PROPERTY(QString reading READ reading NOTIFY changed)
    Q_PROPERTY(int run READ run NOTIFY changed)
    Q_PROPERTY(int runs READ runs NOTIFY changed)
    Q_PROPERTY(int step READ step NOTIFY changed)
    Q_PROPERTY(int lastStep READ lastStep NOTIFY changed)
    Q_PROPERTY(bool hasMistake READ hasMistake NOTIFY changed)
    Q_PROPERTY(bool hasBetter READ hasBetter NOTIFY changed)
    Q_PROPERTY(bool showsBetter READ showsBetter NOTIFY changed)
    Q_PROPERTY(bool playing READ playing NOTIFY changed)
    Q_PROPERTY(QString counter READ counter NOTIFY changed)
    Q_PROPERTY(QString narration READ narration NOTIFY changed)
    Q_PROPERTY(int tone READ tone NOTIFY changed)

public:
    explicit ListReview(Preferences& preferences);

    // Opens at the mistake. Null lets the list go.
    void show(CheckedListPtr list, int run = 0);
    const CheckedListPtr& list() const { return list_; }
    // Null unless the list has a verdict.
    const check::Judgement* judgement() const;

    Board* board() { return &board_; }
    Board* goalBoard() { return &goalBoard_; }
    bool showsGoal() const { return isJudged() && !judgement()->problem.isWhole(); }
    LineWindow* lines() { return &lines_; }
    QString name() const { return list_ ? list_->name : QString(); }
    bool isJudged() const { return run_ < runs(); }
    QString puzzle() const;
    QString verdict() const;
    int mood() const;
    QString sign() const;
    QString feedback() const;
    bool hasDiagnosis() const { return isJudged() && judgement()->diagnosis; }
    QString reading() const;
    int run() const { return run_; }
    int runs() const { return list_ ? static_cast<int>(list_->runs.size()) : 0; }
    int step() const { return step_; }
    int lastStep() const { return isJudged() ? walk().lastStep() : 0; }
    bool hasMistake() const;
    bool hasBetter() const;
    bool showsBetter() const { return better_.has_value(); }
    bool playing() const { return clock_.isActive(); }
    QString counter() const;
    QString narration() const;
    int tone() const;

    Q_INVOKABLE void showRun(int run);
    Q_INVOKABLE void goTo(int step);
    Q_INVOKABLE void goToLine(int line);
    Q_INVOKABLE void goToMistake();
    // Makes the best move in place of the mistake, or takes that back.
    Q_INVOKABLE void toggleBetter();
    // Playing stops at a detour and at a fault. From the end it starts again.
    Q_INVOKABLE void togglePlaying();
    void pause();
    // Plays the last few moves before the mistake.
    void leadUpToMistake();

signals:
    void changed();

private:
    const check::Walkthrough& walk() const { return list_->runs[run_]; }
    check::Verdict verdictNow() const;
    Wording wording() const;
    int interval() const;
    int choiceStep() const;
    Scene scene() const;
    void arrive(int step);
    void publish(Change change);
    void tick();

    Preferences& preferences_;
    CheckedListPtr list_;
    int run_ = 0;
    int step_ = 0;
    std::optional<Move> better_;
    Board board_;
    Board goalBoard_;
    LineWindow lines_;
    QTimer clock_;
};

} // namespace hanoi
