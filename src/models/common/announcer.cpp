#include "models/common/announcer.h"

#include <QMetaProperty>
#include <QVarLengthArray>

namespace hanoi {

void Announcer::announce() {
    const QMetaObject& type = *object_.metaObject();
    announced_.resize(type.propertyCount() - first_);
    // All are read before any is announced, since a listener may change the object again.
    QVarLengthArray<QMetaMethod> due;
    for (int index = first_; index < type.propertyCount(); ++index) {
        const QMetaProperty property = type.property(index);
        if (!property.hasNotifySignal())
            continue;
        if (QVariant value = property.read(&object_); value != announced_[index - first_]) {
            announced_[index - first_] = std::move(value);
            due.append(property.notifySignal());
        }
    }
    for (const QMetaMethod& signal : due)
        signal.invoke(&object_, Qt::DirectConnection);
}

} // namespace hanoi
