#include "models/modes/duel/referee.h"

#include <QElapsedTimer>
#include <QJsonArray>

namespace hanoi {

Referee::Referee(const Game& left, const Game& right) : games_{&left, &right} {
    QElapsedTimer steady;
    steady.start();
    setClock([steady] { return steady.elapsed(); });
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, &Referee::tick);
    for (const Game* game : games_)
        connect(game, &Game::arrived, this, &Referee::tick);
}

void Referee::setClock(Clock clock) {
    clock_ = std::move(clock);
    lastReading_ = clock_();
}

void Referee::readClock() {
    const qint64 before = std::exchange(lastReading_, clock_());
    if (ticker_.isActive())
        elapsed_ += lastReading_ - before;
}

void Referee::tick() {
    readClock();
    for (const int side : {0, 1})
        finishedAt_[side] = hasFinished(side) ? std::optional(timeOf(side)) : std::nullopt;
    if (!timed_ || ended_ || paused_ || (hasFinished(0) && hasFinished(1))) {
        ticker_.stop();
    } else if (!ticker_.isActive()) {
        ticker_.start();
    }
    emit changed();
}

void Referee::start() {
    constexpr qint64 kCountdown = 3000;
    reset();
    timed_ = true;
    elapsed_ = -kCountdown;
    tick();
}

void Referee::setEnded(bool ended) {
    ended_ = ended;
    tick();
}

void Referee::setPaused(bool paused) {
    paused_ = paused;
    tick();
}

int Referee::countdown() const {
    return elapsed_ < 0 ? static_cast<int>((999 - elapsed_) / 1000) : 0;
}

bool Referee::hasFinished(int side) const {
    return movesOf(side) > 0 && games_[side]->isSolved();
}

qint64 Referee::timeOf(int side) const {
    return finishedAt_[side].value_or(std::max<qint64>(0, elapsed_));
}

Ruling Referee::ruling() const {
    if (hasFinished(0) && hasFinished(1)) {
        if (movesOf(0) != movesOf(1))
            return {Ruling::ByMoves, movesOf(0) < movesOf(1) ? 0 : 1};
        if (tenthsOf(0) != tenthsOf(1))
            return {Ruling::ByTime, tenthsOf(0) < tenthsOf(1) ? 0 : 1};
        return {Ruling::Tie};
    }
    if (!hasFinished(0) && !hasFinished(1))
        return {ended_ ? Ruling::NoWinner : Ruling::Open};
    // Moves can be taken back, so however many the other has made, only the fewest is safe.
    const int first = hasFinished(0) ? 0 : 1;
    const Attempt& attempt = games_[first]->attempt();
    if (attempt.isExact() && *attempt.distanceAfter(0) == movesOf(first) &&
        tenthsOf(first) < tenthsOf(1 - first))
        return {Ruling::Unbeatable, first};
    return {ended_ ? Ruling::Unopposed : Ruling::Waiting, first};
}

void Referee::save(QJsonObject& content) const {
    if (timed_)
        content["times"] = QJsonArray{timeOf(0), timeOf(1)};
    if (ended_)
        content["ended"] = true;
}

bool Referee::canRestore(const QJsonObject& content) {
    const QJsonArray times = content["times"].toArray();
    return !content.contains("times") ||
           (times.size() == 2 && times[0].toInt(-1) >= 0 && times[1].toInt(-1) >= 0);
}

void Referee::restore(const QJsonObject& content) {
    ticker_.stop();
    timed_ = content.contains("times");
    ended_ = content["ended"].toBool();
    elapsed_ = 0;
    for (const int side : {0, 1}) {
        finishedAt_[side] = content["times"][side].toInt();
        elapsed_ = std::max(elapsed_, *finishedAt_[side]);
    }
    tick();
}

} // namespace hanoi
