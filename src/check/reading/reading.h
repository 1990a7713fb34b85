#pragma once

#include "check/move_list.h"
#include "check/source/source_text.h"
#include "core/problem.h"

#include <QStringList>

namespace hanoi::check {

enum class Notation { PegToPeg, DiscToPeg, DiscToSide, Positions, RingMoves, RingBits };

// The choices that make up a reading. What a caller leaves open is inferred, and a finished reading
// has every choice that applies to it.
struct Choices {
    std::optional<bool> sourceFirst = {};
    QStringList pegNames = {}; // In the board's order.
    std::optional<Numbering> numbering = {};
    std::optional<bool> useLabels = {};
    // Whether `1→3` is a disc and its destination.
    std::optional<bool> discToPeg = {};
    // Whether a line in another wording, which could be either, is a move.
    std::optional<bool> strayLines = {};
    std::optional<bool> ringOneFirst = {};

    bool operator==(const Choices&) const = default;
};

struct Reading {
    Notation notation = Notation::PegToPeg;
    Choices choices = {};
    std::vector<MoveList> runs = {};
    std::vector<int> doubtfulLines = {}; // Those that `choices.strayLines` decides.
    // Other choices that the text bears out as well.
    std::vector<Choices> rivals = {};
    bool isAssumed = false;     // No words say which value of a move is which.
    bool sizeIsInProse = false; // A sentence gave a run its size, and may speak of another tower.
};

// An open goal is the frame's, unless the text states another.
enum class GoalChoice { Open, Given, AnyPeg };

// `frame` gives the puzzle, its pegs and its ends. Its size counts only if `sizeIsGiven`.
struct Setting {
    Problem frame;
    bool sizeIsGiven = false;
    GoalChoice goal = GoalChoice::Open;
    bool startIsGiven = false;

    int places() const { return frame.variant.places; }
};

// Why a text gives no reading is the error.
using ReadingResult = std::variant<Reading, Phrase>;

ReadingResult read(const SourceText& text, const Setting& setting, const Choices& choices,
                   const Progress& progress);
Phrase describe(const Reading& reading);
// Names with commas or spaces between them. Nothing unless each peg gets one of its own.
std::optional<QStringList> pegNamesIn(const QString& typed, const Setting& setting);

} // namespace hanoi::check
