#pragma once

#include "session/game.h"

#include <QJsonObject>
#include <QTimer>

namespace hanoi {

// How a race stands.
struct Ruling {
    enum Kind {
        Open,
        Waiting, // One has finished, and the other may yet do as well.
        // The rest are settled.
        ByMoves,
        ByTime,
        Unbeatable, // First, and in the fewest moves possible, while the other plays on.
        Unopposed,  // The race was ended with only one finished.
        Tie,
        NoWinner,
    };

    Kind kind = Open;
    int side = -1; // The winner, or the one who is waiting.

    bool isSettled() const { return kind > Waiting; }
};

// Counts down, times two games and says who has won. Games that were begun without a countdown
// have no times, and are judged by their moves alone.
class Referee : public QObject {
    Q_OBJECT

public:
    // Milliseconds since any fixed moment.
    using Clock = std::function<qint64()>;

    Referee(const Game& left, const Game& right);

    void setClock(Clock clock);
    // Reads the clock, which nothing else does. It calls this itself while a race is on.
    void tick();

    void reset() { restore({}); }
    void start();
    void setEnded(bool ended);
    // The clock waits while the boards cannot be played.
    void setPaused(bool paused);

    bool isTimed() const { return timed_; }
    bool isEnded() const { return ended_; }
    // 3, 2, 1, and otherwise 0.
    int countdown() const;
    bool hasFinished(int side) const;
    int movesOf(int side) const { return games_[side]->movesMade(); }
    // Times are compared as they are shown, in tenths of a second.
    qint64 tenthsOf(int side) const { return timeOf(side) / 100; }
    Ruling ruling() const;

    // Its keys in the content of kept work. Restore it after the games.
    void save(QJsonObject& content) const;
    static bool canRestore(const QJsonObject& content);
    void restore(const QJsonObject& content);

signals:
    void changed();

private:
    qint64 timeOf(int side) const;
    void readClock();

    std::array<const Game*, 2> games_;
    Clock clock_;
    QTimer ticker_;
    qint64 lastReading_ = 0;
    qint64 elapsed_ = 0; // Below zero during the countdown.
    std::array<std::optional<qint64>, 2> finishedAt_;
    bool timed_ = false;
    bool ended_ = false;
    bool paused_ = false;
};

} // namespace hanoi
