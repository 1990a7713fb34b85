#pragma once

#include "models/desk/desk.h"

namespace hanoi {

// One of the two boards of a race.
class Lane : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The comparison owns it")
    Q_PROPERTY(hanoi::Desk* desk READ desk CONSTANT)
    Q_PROPERTY(QString name READ name NOTIFY nameChanged)
    Q_PROPERTY(QString counter READ counter NOTIFY counterChanged)
    Q_PROPERTY(QString standing READ standing NOTIFY standingChanged)
    Q_PROPERTY(bool finished READ isFinished NOTIFY finishedChanged)

public:
    explicit Lane(const Preferences& preferences);

    void load(const Problem& problem);
    Transport& transport() { return transport_; }
    const Problem& problem() const { return transport_.track().problem(); }
    Count total() const { return transport_.track().length(); }

    Desk* desk() { return &desk_; }
    QString name() const { return compact(methodName(problem().variant)); }
    QString counter() const;
    QString standing() const;
    bool isFinished() const { return transport_.movesMade() == total(); }

signals:
    void nameChanged();
    void counterChanged();
    void standingChanged();
    void finishedChanged();

private:
    Transport transport_;
    Desk desk_;
};

} // namespace hanoi
