#include "models/host/mode_kind.h"
#include "models/modes/watch/watch_mode.h"

namespace hanoi::modes {

ModeKind watch() {
    return {.title = Phrase::tr("Watch"),
            .order = 2,
            .followsPuzzle = true,
            .make = [](const Services& lent) -> std::unique_ptr<Mode> {
                return std::make_unique<WatchMode>(lent.preferences, lent.session, lent.setup,
                                                   lent.navigator);
            }};
}

} // namespace hanoi::modes
