#include "models/common/view_model.h"

namespace hanoi {

ViewModel::ViewModel(const Preferences& preferences) : preferences_(preferences) {
    follow(preferences, &Preferences::wordingChanged, &Preferences::circledPegsChanged);
}

void ViewModel::addViewer() {
    if (viewers_ > 0) {
        ++viewers_;
        return;
    }
    for (ViewModel* part : parts_)
        part->addViewer();
    viewers_ = 1;
    update();
    emit shownChanged();
}

void ViewModel::removeViewer() {
    if (--viewers_ > 0)
        return;
    for (ViewModel* part : parts_)
        part->removeViewer();
    emit shownChanged();
}

void ViewModel::update() {
    if (!isShown())
        return;
    refresh();
    announcer_.announce();
    emit updated();
}

} // namespace hanoi
