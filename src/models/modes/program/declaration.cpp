#include "models/host/mode_kind.h"
#include "models/modes/program/program_mode.h"

namespace hanoi::modes {

ModeKind program() {
    return {
        .title = Phrase::tr("My own program"),
        .order = 5,
        .halfOf = "build",
        .claimOn = [](const QString& path, bool) { return program::dialectOfFile(path) ? 2 : 0; },
        .make = [](const Services& lent) -> std::unique_ptr<Mode> {
            return std::make_unique<ProgramMode>(lent.preferences, lent.navigator, lent.recent,
                                                 lent.notices);
        }};
}

} // namespace hanoi::modes
