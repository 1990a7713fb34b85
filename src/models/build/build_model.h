#pragma once

#include "core/program/draft.h"
#include "core/program/run.h"
#include "models/desk/desk.h"

namespace hanoi {

class Workspace;

// The student's program, and its run on a desk of its own.
class BuildModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Desk* desk READ desk CONSTANT)
    Q_PROPERTY(hanoi::Board* board READ board CONSTANT)
    Q_PROPERTY(QAbstractItemModel* lines READ lines CONSTANT)
    Q_PROPERTY(int largestSize READ largestSize CONSTANT)
    Q_PROPERTY(int size READ size NOTIFY changed)
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY changed)
    Q_PROPERTY(QStringList choices READ choices NOTIFY changed)
    Q_PROPERTY(bool complete READ isComplete NOTIFY changed)
    Q_PROPERTY(bool proven READ isProven NOTIFY changed)
    Q_PROPERTY(QString counter READ counter NOTIFY changed)
    Q_PROPERTY(QString narration READ narration NOTIFY changed)
    Q_PROPERTY(int tone READ tone NOTIFY changed)

public:
    static constexpr int kLargestSize = 12;

    explicit BuildModel(Workspace& workspace);

    // Shows a program, such as one that Check has diagnosed, for a tower between these pegs.
    void open(const Program& program, int discs, int from = 0, int to = 2);

    Desk* desk() { return &desk_; }
    Board* board() { return &board_; }
    QAbstractItemModel* lines() { return &lines_; }
    int largestSize() const { return kLargestSize; }
    int size() const { return session_.problem().variant.size; }
    // The blank being filled, or -1 while the program is run.
    int selected() const { return selected_; }
    void select(int blank);
    QStringList choices() const;
    bool isComplete() const { return run_.has_value(); }
    // Whether a right program has been run to its end.
    bool isProven() const { return !failsAt_ && hasEnded(); }
    QString counter() const;
    QString narration() const;
    int tone() const;

    Q_INVOKABLE void choose(int choice);
    Q_INVOKABLE void clear();
    Q_INVOKABLE void nextExercise();
    Q_INVOKABLE void runToEnd();
    // Returns why the size is refused, or nothing.
    Q_INVOKABLE QString setSize(const QString& typed);
    Q_INVOKABLE void copy(bool python);

signals:
    void changed();

private:
    struct Token {
        QString text;
        int blank;
    };
    struct Line {
        QAbstractItemModel* tokens;
        bool indented;
        bool lit;
        bool guilty;
    };

    bool hasEnded() const { return run_ && session_.replay().isFinished(); }
    bool isRefused() const { return hasEnded() && run_->refusal; }
    Wording wording() const;
    CodeForm form() const;
    Remark remark() const;
    void start(const Problem& problem);
    void showBoard(Change change);
    void showCode();

    Workspace& workspace_;
    Preferences& preferences_;
    Session session_;
    Desk desk_;
    Board board_;
    Draft draft_;
    std::optional<Run> run_;
    std::optional<int> failsAt_;
    int selected_ = Draft::kBase;
    std::size_t exercise_ = 0;
    Phrase message_; // Stands in for the narration until the next step.
    std::array<RowModel<Token>, 7> tokens_;
    RowModel<Line> lines_;
};

} // namespace hanoi
