#pragma once

#include "core/recursion/cursor.h"
#include "models/board/board.h"
#include "text/phrase.h"

namespace hanoi {

// One of the two boards of a race.
class Lane : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The comparison owns it")
    Q_PROPERTY(hanoi::Board* board READ board CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY changed)
    Q_PROPERTY(QString counter READ counter NOTIFY changed)
    Q_PROPERTY(QString standing READ standing NOTIFY changed)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed)

public:
    explicit Lane(const Preferences& preferences);

    void load(const Problem& problem);
    // A lane that has finished waits at its last move.
    void showMove(const Count& move, Change change, int duration);
    const Problem& problem() const { return problem_; }
    const Count& total() const { return cursor_.recursion()->moves(); }

    Board* board() { return &board_; }
    QString name() const;
    QString counter() const;
    QString standing() const;
    bool isFinished() const { return cursor_.movesMade() == total(); }

signals:
    void changed();

private:
    Language language() const;

    Problem problem_;
    Cursor cursor_;
    Board board_;
};

} // namespace hanoi
