#include "models/host/mode_kind.h"
#include "models/modes/check/check_mode.h"

namespace hanoi::modes {

ModeKind check() {
    return {.title = Phrase::tr("Check"),
            .order = 6,
            // Any file may be a list. An attempt that is dropped here is to be marked, not played.
            .claimOn =
                [](const QString& path, bool isOpen) {
                    return isOpen && path.endsWith(".hanoi", Qt::CaseInsensitive) ? 3 : 1;
                },
            .make = [](const Services& lent) -> std::unique_ptr<Mode> {
                return std::make_unique<CheckMode>(lent.preferences, lent.navigator, lent.recent,
                                                   lent.notices);
            }};
}

} // namespace hanoi::modes
