#include "models/host/mode_kind.h"
#include "models/modes/compare/compare_mode.h"

namespace hanoi::modes {

ModeKind compare() {
    return {.title = Phrase::tr("Compare"),
            .button = ModeKind::Button::Extra,
            .order = 8,
            .followsPuzzle = true,
            .suits = [](const Puzzle& puzzle) { return puzzle.comparesMethods; },
            .make = [](const Services& lent) -> std::unique_ptr<Mode> {
                return std::make_unique<CompareMode>(lent.preferences, lent.session, lent.setup,
                                                     lent.navigator);
            }};
}

} // namespace hanoi::modes
