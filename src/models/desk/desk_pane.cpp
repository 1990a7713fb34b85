#include "models/desk/desk_pane.h"

#include "models/desk/desk.h"

namespace hanoi {

DeskPane::DeskPane(Desk& desk) : ViewModel(desk.preferences()), desk_(desk) {
    follow(desk, &ViewModel::updated);
}

Wording DeskPane::wording() const {
    return wordingOf(desk_.track().problem());
}

} // namespace hanoi
