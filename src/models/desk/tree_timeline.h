#pragma once

#include "layout/tree_picture.h"
#include "models/common/announcer.h"
#include "models/desk/transport_model.h"

#include <QtQml/qqmlregistration.h>

namespace hanoi {

class Desk;

// The moves that lie under a tree: all of them, or those of the subtree that is drawn.
class TreeTimeline : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("A tree owns it")
    Q_PROPERTY(bool isWhole MEMBER isWhole_ NOTIFY isWholeChanged)
    // Where it begins and ends across the picture, and how far it is above the picture's bottom.
    Q_PROPERTY(qreal from MEMBER from_ NOTIFY fromChanged)
    Q_PROPERTY(qreal to MEMBER to_ NOTIFY toChanged)
    Q_PROPERTY(qreal rise MEMBER rise_ NOTIFY riseChanged)
    Q_PROPERTY(QList<int> beads MEMBER beads_ NOTIFY beadsChanged)
    // It is past 1 while a move is made between this subtree and the next.
    Q_PROPERTY(double fraction MEMBER fraction_ NOTIFY fractionChanged)
    Q_PROPERTY(QString number MEMBER number_ NOTIFY numberChanged)
    // The whole run has a timeline of its own beneath a subtree, and beneath a list.
    Q_PROPERTY(bool needsRun MEMBER needsRun_ NOTIFY needsRunChanged)
    Q_PROPERTY(hanoi::TransportModel* run READ run CONSTANT)
    // The share of the whole run that comes before it, and the share that it is.
    Q_PROPERTY(double shareBefore MEMBER shareBefore_ NOTIFY shareBeforeChanged)
    Q_PROPERTY(double share MEMBER share_ NOTIFY shareChanged)
    Q_PROPERTY(bool showsStages MEMBER showsStages_ NOTIFY showsStagesChanged)

public:
    explicit TreeTimeline(Desk& desk) : desk_(desk) {}

    void show(const TreePicture& picture, bool showsStages);
    TransportModel* run() const;
    Q_INVOKABLE void scrub(double fraction);

signals:
    void isWholeChanged();
    void fromChanged();
    void toChanged();
    void riseChanged();
    void beadsChanged();
    void fractionChanged();
    void numberChanged();
    void needsRunChanged();
    void shareBeforeChanged();
    void shareChanged();
    void showsStagesChanged();

private:
    Desk& desk_;
    Path subtree_;
    Count movesBefore_;
    bool isWhole_ = true;
    qreal from_ = 0;
    qreal to_ = 0;
    qreal rise_ = 0;
    QList<int> beads_;
    double fraction_ = 0;
    QString number_;
    bool needsRun_ = false;
    double shareBefore_ = 0;
    double share_ = 1;
    bool showsStages_ = false;
    Announcer announcer_{*this, QObject::staticMetaObject};
};

} // namespace hanoi
