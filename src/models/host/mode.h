#pragma once

#include "models/host/choice_rows.h"

#include <QJsonObject>

namespace hanoi {

class Desk;

// What fills the window. It is made when it is first opened, keeps its
// state from then on, and is shown only while it is open.
class Mode : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Preferences* preferences READ choices CONSTANT)
    Q_PROPERTY(hanoi::Actions* actions READ actions CONSTANT)

public:
    explicit Mode(Preferences& preferences);

    Preferences* choices() const { return &choices_; }
    Actions* actions() { return &actions_; }
    // Its file under qml/modes, which is given this object as `mode`.
    virtual QString page() const = 0;

    // Just before it is shown, and just before it is hidden. `from` may be null.
    virtual void enter(Mode* /*from*/) {}
    virtual void leave() {}
    // Its button was pressed while it was already open.
    virtual void chooseAgain() {}
    // What its button says from another mode while something waits here, such as a lesson.
    virtual Phrase wayBack() const { return {}; }
    // The desk, if it shows the workspace's own replay or game.
    virtual Desk* sessionDesk() { return nullptr; }

    // The user is watching and not touching, so the display must not go to sleep.
    virtual bool runsByItself() const { return false; }
    // Takes up the content of a piece of Work. Returns why not, or nothing.
    virtual Phrase takeUp(const QJsonObject& content);
    // A file that its ModeKind has claimed. If all goes well, the mode opens itself.
    virtual void openFile(const QString& /*path*/) {}

protected:
    ChoiceRows choiceRows() { return {actions_, choices_}; }

private:
    Preferences& choices_;
    Actions actions_;
};

} // namespace hanoi
