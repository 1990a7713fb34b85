#pragma once

#include "models/common/view_model.h"

#include <QPointer>

namespace hanoi {

// Stands in a pane, and tells its model that it is on the screen.
class Viewer : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::ViewModel* model READ model WRITE setModel NOTIFY modelChanged)
    Q_PROPERTY(bool active READ isActive WRITE setActive NOTIFY activeChanged)

public:
    ~Viewer() override { view(nullptr); }

    ViewModel* model() const { return model_; }
    void setModel(ViewModel* model);
    bool isActive() const { return active_; }
    void setActive(bool active);

signals:
    void modelChanged();
    void activeChanged();

private:
    void view(ViewModel* model);

    QPointer<ViewModel> model_;
    QPointer<ViewModel> viewed_;
    bool active_ = false;
};

} // namespace hanoi
