#include "lesson/lesson.h"

namespace hanoi::lesson {

const Pane* Page::puzzlePane() const {
    const auto found =
        std::ranges::find_if(panes, [](const Pane& pane) { return pane.problem.has_value(); });
    return found == panes.end() ? nullptr : &*found;
}

int Lesson::minutes(bool withOptional) const {
    int total = 0;
    for (const Page& page : pages)
        total += withOptional || !page.optional ? page.minutes : 0;
    return total;
}

} // namespace hanoi::lesson
