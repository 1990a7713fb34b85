#include "models/common/viewer.h"

namespace hanoi {

void Viewer::setModel(ViewModel* model) {
    if (std::exchange(model_, model) == model)
        return;
    view(active_ ? model : nullptr);
    emit modelChanged();
}

void Viewer::setActive(bool active) {
    if (std::exchange(active_, active) == active)
        return;
    view(active ? model_.get() : nullptr);
    emit activeChanged();
}

void Viewer::view(ViewModel* model) {
    if (const QPointer<ViewModel> before = std::exchange(viewed_, model))
        before->removeViewer();
    if (model != nullptr)
        model->addViewer();
}

} // namespace hanoi
