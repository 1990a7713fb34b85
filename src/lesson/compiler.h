#pragma once

#include "lesson/document.h"
#include "lesson/lesson.h"

namespace hanoi::lesson {

inline constexpr int kFormatVersion = 2;

// An outline is much quicker to compile. Its pages have titles and lengths, but nothing to show.
enum class Depth { Outline, Whole };

struct Compiled {
    std::optional<Lesson> lesson; // Empty if there is any fault.
    // Page by page. One that only follows from another is left out.
    std::vector<Fault> faults;
    std::vector<Fault> warnings;
};

Compiled compile(const Document& document, Depth depth = Depth::Whole);

// For the editor, which asks after every change. This one does not look inside the images.
std::vector<Fault> faultsIn(const QJsonObject& content);

struct CompiledPage {
    Page page; // Not fit to be shown if there is any fault.
    std::vector<Fault> faults;
};

// One page, counted from 1, even if the lesson skips it.
CompiledPage compilePage(const QJsonObject& content, int number);

} // namespace hanoi::lesson
