#pragma once

#include <QMetaProperty>
#include <QPointer>
#include <QSignalSpy>
#include <list>

namespace hanoi {

class ViewModel;

// Every model that QML can reach from this object through properties.
QList<ViewModel*> modelsUnder(QObject& root);

// Holds the shown models to their signals: each fires when its property changes, and only then.
class SignalAudit {
public:
    // The first fault since the last call, or nothing.
    QString faultUnder(QObject& root);

private:
    struct Watched {
        Watched(ViewModel& model, const QMetaProperty& property);

        QPointer<ViewModel> model;
        QMetaProperty property;
        QVariant value;
        QSignalSpy spy;
    };

    std::list<Watched> watched_;
};

} // namespace hanoi
