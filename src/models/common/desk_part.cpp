#include "models/common/desk_part.h"

namespace hanoi {

DeskPart::DeskPart(Session& session, Preferences& preferences)
    : session_(session), preferences_(preferences) {
    connect(&session, &Session::changed, this, &DeskPart::update);
    connect(&preferences, &Preferences::changed, this, [this] { update(); });
}

void DeskPart::update(Change change) {
    refresh(change);
    emit changed();
}

bool DeskPart::showsJudging() const {
    return !isPlay() || preferences_.showJudging || session_.game().attempt().isSolved();
}

} // namespace hanoi
