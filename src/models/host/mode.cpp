#include "models/host/mode.h"

#include "saving/work.h"

namespace hanoi {

Mode::Mode(Preferences& preferences)
    : ViewModel(preferences), choices_(preferences), actions_(*this) {
    include(actions_);
}

Phrase Mode::takeUp(const QJsonObject& /*content*/) {
    return damagedWork();
}

} // namespace hanoi
