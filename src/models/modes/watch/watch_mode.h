#pragma once

#include "models/host/session_mode.h"

namespace hanoi {

// Replays the method for the session's problem.
class WatchMode : public hanoi::SessionMode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")

public:
    WatchMode(Preferences& preferences, Session& session, SetupModel& setup, Navigator& navigator);

    QString page() const override { return "watch/WatchPage.qml"; }
};

} // namespace hanoi
