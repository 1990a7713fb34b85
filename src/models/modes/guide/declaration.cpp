#include "models/host/mode_kind.h"
#include "models/modes/guide/guide_mode.h"

namespace hanoi::modes {

ModeKind guide() {
    return {.title = Phrase::tr("I am stuck"),
            .button = ModeKind::Button::Extra,
            .order = 9,
            .followsPuzzle = true,
            .suits = [](const Puzzle& puzzle) { return puzzle.board->hasGuide; },
            .make = [](const Services& lent) -> std::unique_ptr<Mode> {
                return std::make_unique<GuideMode>(lent.preferences, lent.session, lent.recent);
            }};
}

} // namespace hanoi::modes
