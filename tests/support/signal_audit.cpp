#include "support/signal_audit.h"

#include "models/common/actions.h"

namespace hanoi {

QList<ViewModel*> modelsUnder(QObject& root) {
    QList<QObject*> objects{&root};
    QList<ViewModel*> models;
    for (qsizetype index = 0; index < objects.size(); ++index) {
        QObject* object = objects[index];
        if (auto* model = qobject_cast<ViewModel*>(object))
            models.append(model);
        QList<QObject*> parts = object->children();
        for (int number = 0; number < object->metaObject()->propertyCount(); ++number) {
            const QMetaProperty property = object->metaObject()->property(number);
            if (property.metaType().flags().testFlag(QMetaType::PointerToQObject))
                parts.append(property.read(object).value<QObject*>());
        }
        for (QObject* part : parts) {
            if (part != nullptr && !objects.contains(part))
                objects.append(part);
        }
    }
    return models;
}

SignalAudit::Watched::Watched(ViewModel& model, const QMetaProperty& property)
    : model(&model), property(property), value(property.read(&model)),
      spy(&model, property.notifySignal()) {}

QString SignalAudit::faultUnder(QObject& root) {
    std::erase_if(watched_,
                  [](const Watched& each) { return !each.model || !each.model->isShown(); });
    QSet<ViewModel*> models;
    const auto nameOf = [](const Watched& each) {
        const auto* action = qobject_cast<UserAction*>(each.model);
        return QString("%1::%2").arg(action != nullptr ? action->row().id
                                                       : each.model->metaObject()->className(),
                                     each.property.name());
    };
    for (Watched& each : watched_) {
        const QVariant before = std::exchange(each.value, each.property.read(each.model));
        if (each.spy.size() == 1 && each.value == before)
            return nameOf(each) + " was announced without a change";
        if (each.spy.isEmpty() && each.value != before)
            return nameOf(each) + " changed unannounced";
        each.spy.clear();
        models.insert(each.model);
    }
    for (ViewModel* model : modelsUnder(root)) {
        if (!model->isShown())
            continue;
        const QMetaObject& type = *model->metaObject();
        for (int number = QObject::staticMetaObject.propertyCount();
             number < type.propertyCount() && !models.contains(model); ++number) {
            if (type.property(number).hasNotifySignal())
                watched_.emplace_back(*model, type.property(number));
        }
        // A model that follows all that it should has nothing new to say.
        model->update();
    }
    const auto stale =
        std::ranges::find_if(watched_, [](const Watched& each) { return !each.spy.isEmpty(); });
    return stale == watched_.end() ? QString() : nameOf(*stale) + " was out of date";
}

} // namespace hanoi
