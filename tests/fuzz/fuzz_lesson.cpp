#include "lesson/loader.h"

#include <cstdlib>

using namespace hanoi;
using namespace hanoi::lesson;

namespace {

// What the window relies on without checking.
bool isSound(const Page& page) {
    const auto boards = std::ranges::count(page.panes, PaneKind::Board, &Pane::kind);
    return !page.beats.empty() && std::ranges::all_of(page.beats, [&](const Beat& beat) {
        return std::ssize(beat.moment.cursors) == boards &&
               (beat.question ? page.questions.at(*beat.question).right().right : !beat.answered);
    });
}

} // namespace

// The input is the whole file, so any lesson is a seed.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const auto read =
        readLesson({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    if (read ? !std::ranges::all_of(read->pages, isSound) : read.error().isEmpty())
        std::abort();
    return 0;
}
