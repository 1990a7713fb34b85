#pragma once

#include "check/reading/reading.h"
#include "check/reading/tokenizer.h"

#include <set>

namespace hanoi::check {

// What a reader works from.
struct Input {
    const SourceText& text;
    const Setting& setting;
    const Choices& given;
    const Progress& progress;
    Tokenizer& words;

    std::vector<Token>& split(int line) const { return words.split(text.bytesOf(line)); }
    // Whether a pass over the lines reaches this one. It ends early if it is cancelled.
    bool goesOn(int line) const {
        constexpr int kLinesPerReport = 16384;
        return line <= text.lineCount() && (line % kLinesPerReport != 0 ||
                                            progress(static_cast<double>(line) / text.lineCount()));
    }
};

using Moves = std::span<const ListedMove>;
using Cuts = std::set<std::size_t>; // The moves that begin a run.

// Gathers a file's moves, and parts them where the text says that a program ran again.
struct RunSplitter {
    std::vector<ListedMove> moves;
    Cuts cuts{0};
    Cuts headings; // After a prompt, a size or a total.
    std::optional<std::uint32_t> firstStep;
    std::uint32_t lastStep = 0;

    // The next move's own step number, which starts again with each run. False if it leaps
    // ahead within a line.
    bool noteStep(std::uint32_t step, int line);
    std::vector<MoveList> split(const Setting& setting);
};

// The other lines between a move and the one before it.
int gapBefore(Moves moves, std::size_t at);
// Rings that were taken off may then be put on, or the other way about.
bool turnsBack(Moves moves, std::size_t at, const Setting& setting);
std::vector<MoveList> partsOf(const MoveList& list, const Cuts& cuts, const Setting& setting);
// Infers one numbering for all of the runs, unless the reading has been given one.
void settleNumbering(Reading& reading, const Input& in);

ReadingResult readTowers(const Input& input);
ReadingResult readRings(const Input& input);
// Gives each run the size, the ends and the total that the lines around it state.
void addStatements(Reading& reading, const Input& in);
// As in "n = 3" or 3个盘子, or else 0.
int sizeNamedIn(Tokens line);

Phrase noMovesFound();
Phrase unclearLine(const SourceText& text, int line);
Phrase notOneMove(int line);

} // namespace hanoi::check
