#pragma once

#include <QList>
#include <QString>

class QQuickItem;

namespace hanoi {

class Desk;
class WindowDriver;

// The first way in which the screen differs from what the open mode is at: its boards, tree, code,
// stack and counters, and what is particular to that mode. Empty if they all agree.
// It lets no event through, so that playback cannot move on between two looks.
QString disagreement(WindowDriver& driver);

// The same for one desk's panes, against its track.
QString disagreement(QQuickItem* root, Desk& desk);

// The visible items that have a property of this name.
QList<QQuickItem*> itemsWith(QQuickItem* root, const char* property);

} // namespace hanoi
