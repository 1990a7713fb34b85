#pragma once

#include "models/host/notices.h"
#include "models/host/session_mode.h"
#include "models/modes/play/review.h"
#include "session/recent_work.h"

namespace hanoi {

// Lets the student move on the session's problem, and keeps her attempts.
class PlayMode : public hanoi::SessionMode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(bool replaying READ isReplaying NOTIFY replayingChanged)
    Q_PROPERTY(bool reviewing READ isReviewing NOTIFY reviewingChanged)
    Q_PROPERTY(hanoi::Review* review READ review CONSTANT)
    Q_PROPERTY(QString rule READ rule NOTIFY ruleChanged)

public:
    PlayMode(Preferences& preferences, Session& session, SetupModel& setup, Navigator& navigator,
             RecentWork& recent, Notices& notices);

    QString page() const override {
        return reviewing_ ? "play/ReviewPage.qml" : "play/PlayPage.qml";
    }
    void enter(Mode* from) override;
    void leave() override;
    void chooseAgain() override { setReviewing(false); }
    Phrase takeUp(const QJsonObject& content) override;
    void openFile(const QString& path) override;

    bool isReplaying() const { return game().transport().isPlaying(); }
    bool isReviewing() const { return reviewing_; }
    Review* review() { return &review_; }
    QString rule() const { return label(allRules(session_.problem().puzzle())); }

signals:
    void replayingChanged();
    void reviewingChanged();
    void ruleChanged();

private:
    Game& game() const { return session_.game(); }
    bool isWon() const { return game().movesMade() > 0 && game().isSolved(); }
    bool takesMoves() const { return !reviewing_; }
    void setReviewing(bool reviewing);
    void addReviewActions();
    void addMoveActions();
    void addHelpActions();
    void addFinishActions();
    std::optional<Work> work() const;

    Notices& notices_;
    Review review_;
    bool reviewing_ = false;
    std::optional<int> shownFrom_; // Her own moves, before she was last shown the way.
    WorkInHand inHand_;
};

} // namespace hanoi
