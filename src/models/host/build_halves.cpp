#include "models/host/build_halves.h"

namespace hanoi {

void addBuildHalves(Actions& actions, Navigator& navigator, const QString& ownMode) {
    const auto add = [&](const QString& mode, const Phrase& title) {
        actions.add({.id = mode + "Half",
                     .title = title,
                     .run = [&navigator, mode] { navigator.open(mode); },
                     .checked = [isOpen = mode == ownMode] { return isOpen; },
                     .exclusive = true});
    };
    add("build", Phrase::tr("Fill the blanks"));
    add("program", Phrase::tr("My own program"));
}

} // namespace hanoi
