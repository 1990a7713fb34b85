#include "models/host/mode_kind.h"
#include "models/modes/play/play_mode.h"

namespace hanoi::modes {

ModeKind play() {
    return {.title = Phrase::tr("Play"),
            .order = 3,
            .followsPuzzle = true,
            .claimOn = [](const QString& path,
                          bool) { return path.endsWith(".hanoi", Qt::CaseInsensitive) ? 2 : 0; },
            .make = [](const Services& lent) -> std::unique_ptr<Mode> {
                return std::make_unique<PlayMode>(lent.preferences, lent.session, lent.setup,
                                                  lent.navigator, lent.recent, lent.notices);
            }};
}

} // namespace hanoi::modes
