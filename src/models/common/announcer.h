#pragma once

#include <QObject>
#include <QVariantList>

namespace hanoi {

// Emits the signal of each property whose value differs from the one last announced, and no other.
// It is to properties what RowModel is to rows.
class Announcer {
public:
    // Only the properties that the object's class adds to `base` are its concern.
    Announcer(QObject& object, const QMetaObject& base)
        : object_(object), first_(base.propertyCount()) {}

    void announce();

private:
    QObject& object_;
    int first_;
    QVariantList announced_;
};

} // namespace hanoi
