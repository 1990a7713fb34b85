#include "models/host/mode_kind.h"
#include "models/modes/lessons/lessons_mode.h"

namespace hanoi::modes {

ModeKind lessons() {
    return {
        .title = Phrase::tr("Lessons"),
        .order = 1,
        .claimOn = [](const QString& path, bool) { return lesson::isNamedAsLesson(path) ? 2 : 0; },
        .make = [](const Services& lent) -> std::unique_ptr<Mode> {
            return std::make_unique<LessonsMode>(lent.preferences, lent.session, lent.setup,
                                                 lent.navigator, lent.recent, lent.notices,
                                                 lent.storage);
        }};
}

} // namespace hanoi::modes
