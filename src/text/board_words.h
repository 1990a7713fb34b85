#pragma once

#include "core/recursion/recursion.h"
#include "core/request.h"
#include "text/phrase.h"

namespace hanoi {

class Wording;

// The sentences that differ between the kinds of board. Wording::words() gives the right set.
class BoardWords {
public:
    virtual ~BoardWords() = default;

    // These stand behind the functions of Wording that have the same names.
    virtual Phrase pieces(int first, int last) const = 0;
    virtual Phrase size(const Wording& wording, int size) const = 0;
    virtual Phrase move(const Wording& wording, Move move) const = 0;
    virtual Phrase instruction(const Wording& wording, Move move) const = 0;
    // For a problem whose goal is whole, on the place `to`.
    virtual Phrase ends(const Wording& wording, const Problem& problem, int to) const = 0;

    // A line of a printed solution.
    virtual Phrase listed(const Wording& wording, Move move) const = 0;
    // Why a recursion makes this move now.
    virtual Phrase reasonFor(const Wording& wording, const Part& part) const = 0;
    virtual Phrase labelOf(const Wording& wording, const Call& call) const = 0;
    virtual Phrase taskOf(const Wording& wording, const Call& call) const = 0;

    // Where the pieces are once the call has returned, and what keeps a piece from moving.
    virtual Phrase outcomeOf(const Wording& wording, const Call& call) const = 0;
    virtual Phrase outcomeOf(const Wording& wording, Move move) const = 0;
    virtual Phrase isHeld(const Wording& wording, int piece) const = 0;

    virtual Phrase notAllowed(const Wording& wording, Move move) const = 0;
    virtual Phrase notAPosition(const RequestError& error, const Phrase& typed) const = 0;

    virtual Phrase howToPlay(const Wording& wording, int to) const = 0;
    virtual Phrase howToEdit(const Wording& wording) const = 0;
    virtual Phrase howToRecord() const = 0;
    // What a worksheet says before the puzzle's own rules, if anything.
    virtual Phrase firstRule() const = 0;
    // "Number of discs"
    virtual Phrase sizeName(const Wording& wording) const = 0;
    // "Disc", over a column.
    virtual Phrase pieceName() const = 0;
    // A place that holds all of the pieces: "B", or "All on".
    virtual Phrase wholePlace(const Wording& wording, int place) const = 0;
};

const BoardWords& towerWords();
const BoardWords& ringWords();

} // namespace hanoi
