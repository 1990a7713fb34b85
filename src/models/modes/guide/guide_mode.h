#pragma once

#include "models/board/rehearsal.h"
#include "models/desk/desk.h"
#include "models/host/mode.h"
#include "models/modes/guide/stretch.h"
#include "session/recent_work.h"
#include "session/session.h"

namespace hanoi {

// "I am stuck": leads someone who holds the real toy, one move at a time. Its place is its own, so
// nothing that is done in another mode can part it from the toy.
class GuideMode : public hanoi::Mode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Desk* desk READ desk CONSTANT)
    Q_PROPERTY(hanoi::Rehearsal* rehearsal READ rehearsal CONSTANT)
    // Pictures of the two goals to choose from.
    Q_PROPERTY(hanoi::Board* allOff READ allOff CONSTANT)
    Q_PROPERTY(hanoi::Board* allOn READ allOn CONSTANT)
    Q_PROPERTY(QAbstractItemModel* coming READ coming CONSTANT)
    Q_PROPERTY(bool matching READ isMatching NOTIFY matchingChanged)
    Q_PROPERTY(bool puttingOn READ isPuttingOn WRITE setPuttingOn NOTIFY puttingOnChanged)
    Q_PROPERTY(bool advancing READ isAdvancing NOTIFY advancingChanged)
    Q_PROPERTY(bool finished READ isFinished NOTIFY finishedChanged)
    Q_PROPERTY(QString move READ move NOTIFY moveChanged)
    Q_PROPERTY(QString instruction READ instruction NOTIFY instructionChanged)
    Q_PROPERTY(QString task READ task NOTIFY taskChanged)
    Q_PROPERTY(QString aim READ aim NOTIFY aimChanged)
    Q_PROPERTY(QString reason READ reason NOTIFY reasonChanged)
    Q_PROPERTY(QString remaining READ remaining NOTIFY remainingChanged)

public:
    struct Row {
        QString label;
    };

    GuideMode(Preferences& preferences, Session& session, RecentWork& recent);

    QString page() const override { return "guide/GuidePage.qml"; }
    void enter(Mode* from) override;
    Phrase takeUp(const QJsonObject& content) override;

    Desk* desk() { return &desk_; }
    Rehearsal* rehearsal() { return &rehearsal_; }
    Board* allOff() { return &allOff_; }
    Board* allOn() { return &allOn_; }
    RowModel<Row>* coming() { return &coming_; }
    bool isMatching() const { return !way_.cursor(); }
    bool isPuttingOn() const { return wholePlace(problem().goal) == kRingOn; }
    void setPuttingOn(bool puttingOn);
    bool runsByItself() const override { return isAdvancing(); }
    bool isAdvancing() const { return way_.isPlaying(); }
    bool isFinished() const { return !isMatching() && !next(); }
    QString move() const;
    // What the hands are to do: copy the toy, or make the named move.
    QString instruction() const;
    QString task() const;
    QString aim() const;
    QString reason() const;
    QString remaining() const;

signals:
    void matchingChanged();
    void puttingOnChanged();
    void advancingChanged();
    void finishedChanged();
    void moveChanged();
    void instructionChanged();
    void taskChanged();
    void aimChanged();
    void reasonChanged();
    void remainingChanged();

protected:
    void refresh() override;

private:
    const Problem& problem() const { return way_.track().problem(); }
    std::optional<Move> next() const {
        return isMatching() ? std::nullopt : way_.cursor()->nextMove();
    }
    void addActions();
    void followSession(const Position& shown);
    // Lets the user copy her toy by tapping, starting from this position.
    void match(const Variant& variant, const Position& position, bool puttingOn);
    void lead();
    void rehearse();
    std::optional<Work> work() const;

    Session& session_;
    Transport way_;
    Desk desk_;
    Rehearsal rehearsal_;
    Board allOff_;
    Board allOn_;
    std::optional<RingStretch> stretch_;
    bool isLost_ = false; // She is copying her toy again, after being led.
    bool isOwn_ = false;  // The user has copied her toy here, or has been led.
    RowModel<Row> coming_;
    WorkInHand inHand_;
};

} // namespace hanoi
