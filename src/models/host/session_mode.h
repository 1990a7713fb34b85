#pragma once

#include "models/desk/desk.h"
#include "models/desk/setup_model.h"
#include "models/host/mode.h"
#include "models/host/navigator.h"

namespace hanoi {

// What Watch and Play have in common: one desk on the workspace's session.
class SessionMode : public hanoi::Mode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A base class")
    Q_PROPERTY(hanoi::Desk* desk READ sessionDesk CONSTANT)
    Q_PROPERTY(hanoi::SetupModel* setup READ setup CONSTANT)
    // -1 unless a table of distances is being built.
    Q_PROPERTY(int tablePercent READ tablePercent NOTIFY tablePercentChanged)

public:
    SessionMode(Preferences& preferences, Session& session, SetupModel& setup,
                Navigator& navigator);

    Desk* sessionDesk() override { return &desk_; }
    SetupModel* setup() const { return &setup_; }
    int tablePercent() const { return session_.tables().percent(); }

signals:
    void tablePercentChanged();

protected:
    // The action that leads from part of the problem back to all of it.
    void addWholeAction(std::function<void()> run);

    Session& session_;
    SetupModel& setup_;
    Navigator& navigator_;
    Desk desk_;
};

} // namespace hanoi
