#pragma once

#include "check/reading/reading.h"

namespace hanoi::check {

ReadingResult readTowers(const SourceText& text, const Setting& setting, const Choices& choices,
                         const Progress& progress);
ReadingResult readTowersOrSuggestRings(const SourceText& text, const Setting& setting,
                                       const Choices& choices, const Progress& progress);
ReadingResult readRings(const SourceText& text, const Setting& setting, const Choices& choices,
                        const Progress& progress);

Phrase noMovesFound();
Phrase cancelled();
Phrase unclearLine(const SourceText& text, int line);
Phrase notOneMove(int line);

// Reports now and then on a pass over the lines. False once that is cancelled.
inline bool carryOn(const Progress& progress, int line, const SourceText& text) {
    constexpr int kLinesPerReport = 16384;
    return line % kLinesPerReport != 0 || !progress ||
           progress(static_cast<double>(line) / text.lineCount());
}

} // namespace hanoi::check
