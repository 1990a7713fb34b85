#pragma once

#include "models/host/notices.h"
#include "models/host/session_mode.h"
#include "session/recent_work.h"

namespace hanoi {

// Lets the student move on the session's problem, and keeps her attempts.
class PlayMode : public hanoi::SessionMode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(bool replaying READ isReplaying NOTIFY replayingChanged)

public:
    PlayMode(Preferences& preferences, Session& session, SetupModel& setup, Navigator& navigator,
             RecentWork& recent, Notices& notices);

    QString page() const override { return "play/PlayPage.qml"; }
    void enter(Mode* /*from*/) override { session_.prepareSolver(); }
    void leave() override { game().transport().pause(); }
    Phrase takeUp(const QJsonObject& content) override;
    void openFile(const QString& path) override;

    bool isReplaying() const { return game().transport().isPlaying(); }

signals:
    void replayingChanged();

private:
    Game& game() const { return session_.game(); }
    bool isWon() const { return game().movesMade() > 0 && game().isSolved(); }
    void addMoveActions();
    void addHelpActions();
    void addFinishActions();
    std::optional<Work> work() const;

    Notices& notices_;
    WorkInHand inHand_;
};

} // namespace hanoi
