#pragma once

#include "core/position.h"

#include <string>
#include <string_view>
#include <vector>

namespace hanoi {

// What is the same for every puzzle on one kind of board. Its words, its reader and its drawing
// live in the layers above, each behind one interface that `pick` chooses.
struct BoardKind {
    enum class Id { Towers, Rings };

    Id id;
    // Places are pegs: they have names, and a whole tower can stand on the wrong one.
    bool hasPegs = false;
    // A written move says which piece goes. If not, it takes whichever is on top.
    bool movesNamePiece = false;
    // The positions lie on one line and are a Gray code. A solution then falls into stages.
    bool formsLine = false;
    // People hold the real toy and get stuck, so there is a guide to lead them.
    bool hasGuide = false;
    // The milliseconds that a move takes at normal speed, and in slow motion.
    int moveTime = 0;
    int slowMoveTime = 0;
    std::vector<int> sizePresets;
    // Where the pieces start and end unless someone says otherwise.
    std::pair<int, int> (*usualEnds)(int places);
    // A place as the command line spells it: `B`, or `on`.
    std::string (*placeId)(int place);
    // The move that `AC` or `-1&2` would stand for, to be checked against the rules' own spelling.
    Move (*moveIn)(const std::string& word);

    bool hasSlowMotion() const { return slowMoveTime != moveTime; }
    template <class Answer> const Answer& pick(const Answer& towers, const Answer& rings) const {
        return id == Id::Towers ? towers : rings;
    }
};

const BoardKind& towerBoard();
const BoardKind& ringBoard();

} // namespace hanoi
