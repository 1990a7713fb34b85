#pragma once

#include "core/position.h"
#include "models/common/preferences.h"

#include <QVariantAnimation>

namespace hanoi {

// One move of the rings, shown over and over before it is made. All views of it keep this one beat.
class Rehearsal : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A mode owns it")

public:
    explicit Rehearsal(const Preferences& preferences);

    // Without a move it stops. Given the same again, it goes on undisturbed. If the move is to be
    // replaced after a `wait` of so many milliseconds, whole rounds fill that.
    void show(const Position& before, std::optional<Move> move, std::optional<int> wait);

    const Preferences& preferences() const { return preferences_; }
    const std::optional<Move>& move() const { return move_; }
    const Position& after() const { return after_; }
    // From 0 to 1. A still one is at the moment that tells most.
    qreal progress() const { return progress_; }
    bool isStill() const { return rounds_.state() != QAbstractAnimation::Running; }

signals:
    void began();
    void advanced();

private:
    const Preferences& preferences_;
    std::optional<Move> move_;
    Position after_;
    int roundTime_ = 0;
    qreal progress_ = 0;
    QVariantAnimation rounds_;
};

} // namespace hanoi
