#include "models/host/mode_kind.h"
#include "models/modes/build/build_mode.h"
#include "session/session.h"

namespace hanoi::modes {

ModeKind build() {
    return {.title = Phrase::tr("Build"),
            .order = 4,
            .make = [](const Services& lent) -> std::unique_ptr<Mode> {
                return std::make_unique<BuildMode>(lent.preferences, lent.navigator, lent.recent,
                                                   lent.notices, lent.session.problem());
            }};
}

} // namespace hanoi::modes
