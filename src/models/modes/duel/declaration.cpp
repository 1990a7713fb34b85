#include "models/host/mode_kind.h"
#include "models/modes/duel/duel_mode.h"

namespace hanoi::modes {

ModeKind duel() {
    return {.title = Phrase::tr("Two players"),
            .button = ModeKind::Button::Extra,
            .order = 7,
            .followsPuzzle = true,
            .make = [](const Services& lent) -> std::unique_ptr<Mode> {
                return std::make_unique<DuelMode>(lent.preferences, lent.session, lent.navigator,
                                                  lent.recent);
            }};
}

} // namespace hanoi::modes
