#pragma once

#include "models/lessons/pane_model.h"

namespace hanoi {

// A board with a session of its own, for the class to watch or to play.
class BoardPaneModel : public hanoi::PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lesson's stage owns it")
    Q_PROPERTY(QString counter READ counter NOTIFY changed)
    Q_PROPERTY(bool finished READ isFinished NOTIFY changed)
    Q_PROPERTY(bool playable READ isPlayable NOTIFY changed)
    Q_PROPERTY(bool offersPlay READ offersPlay CONSTANT)
    Q_PROPERTY(bool timeline READ hasTimeline CONSTANT)

public:
    BoardPaneModel(const lesson::Pane& pane, const Problem& problem, Preferences& preferences);

    Desk* desk() override { return &desk_; }
    Session& session() { return session_; }
    QString counter() const;
    bool isFinished() const {
        return session_.problem().rules->reached(session_.position(), session_.goal());
    }
    bool isPlayable() const { return session_.activity() == Activity::Play; }
    bool offersPlay() const { return pane().playable; }
    bool hasTimeline() const { return pane().timeline; }

    void watch(const Cursor& cursor, Change change);
    void playThrough(const Cursor& from, const Count& lastMove, int pace);
    // Hands the board to the pupils. What they have played from this position is kept.
    void handOver(const Cursor& cursor);
    void refuse(const Cursor& cursor, Move move);
    // The first call parks this many discs.
    void playSplit(int parked);
    void pause();

signals:
    void solved(int size, int moves);

private:
    void restoreProblem();

    Problem problem_;
    Session session_;
    Desk desk_;
    bool wasSolved_ = false;
    Count beforeRefusal_; // A refusal is shown in a new attempt, but the count must go on.
};

} // namespace hanoi
