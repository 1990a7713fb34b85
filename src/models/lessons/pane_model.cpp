#include "models/lessons/pane_model.h"

namespace hanoi {

PaneModel::PaneModel(lesson::Pane pane, Preferences& preferences, Desk* desk)
    : pane_(std::move(pane)), preferences_(preferences), desk_(desk) {
    connect(&preferences, &Preferences::changed, this, &PaneModel::update);
}

void PaneModel::reveal(int count) {
    freshFrom_ = std::exchange(revealed_, count);
    update();
}

void PaneModel::update() {
    refresh();
    emit changed();
}

} // namespace hanoi
