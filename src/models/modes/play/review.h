#pragma once

#include "layout/review_layout.h"
#include "models/desk/desk.h"
#include "session/race.h"

namespace hanoi {

// A player's moves beside a best way: on two boards that step as one, and along that way's tree.
class Review : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Play owns it")
    Q_PROPERTY(hanoi::Desk* hers READ hers CONSTANT)
    Q_PROPERTY(hanoi::Desk* best READ best CONSTANT)
    Q_PROPERTY(hanoi::TransportModel* transport READ transport CONSTANT)
    Q_PROPERTY(QString herTitle READ herTitle NOTIFY herTitleChanged)
    Q_PROPERTY(QString bestTitle READ bestTitle NOTIFY bestTitleChanged)
    Q_PROPERTY(QString narration READ narration NOTIFY narrationChanged)
    Q_PROPERTY(bool hasTree READ hasTree NOTIFY hasTreeChanged)
    Q_PROPERTY(int tone READ tone NOTIFY toneChanged)

public:
    explicit Review(const Preferences& preferences);

    // Of the moves that the game has made so far. It must have a plan.
    void begin(const Game& game);

    Desk* hers() { return &herDesk_; }
    Desk* best() { return &bestDesk_; }
    TransportModel* transport() { return &transport_; }
    QString herTitle() const;
    QString bestTitle() const;
    QString narration() const;
    bool hasTree() const;
    int tone() const { return isAtStart() ? Tone::Neutral : herDesk_.tone(); }

    const Attempt& attempt() const { return *attempt_; }
    const RecursionPtr& way() const { return way_; }
    const std::vector<Leg>& legs() const { return legs_; }
    int movesMade() const { return her_.movesMade().clamped(0, attempt_->movesRecorded()); }
    void goTo(int moves) { race_.lead().seek(moves); }
    bool hasDetours() const { return !detourEnds_.empty(); }
    // To the last move of the next one, going round.
    void nextDetour();

signals:
    void herTitleChanged();
    void bestTitleChanged();
    void narrationChanged();
    void hasTreeChanged();
    void toneChanged();

private:
    bool isAtStart() const { return race_.lead().atStart(); }
    QString titleOf(const Phrase& name, const Transport& lane) const;
    Phrase overview() const;

    std::shared_ptr<const Attempt> attempt_;
    RecursionPtr way_;
    std::vector<Leg> legs_;
    std::vector<int> detourEnds_;
    Transport her_;
    Transport best_;
    Race race_{her_, best_};
    Desk herDesk_;
    Desk bestDesk_;
    TransportModel transport_;
};

} // namespace hanoi
