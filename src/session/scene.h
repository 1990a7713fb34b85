#pragma once

#include "session/track.h"

namespace hanoi {

// What the hand may take: nothing, what the rules offer, or any piece, as in the editor.
enum class Grip { None, ByRules, Any };

// All that a board shows at one moment.
struct Scene {
    Variant variant;
    RulesPtr rules;
    Position position;
    Grip grip = Grip::None;
    std::optional<Call> roles = {}; // The call that gives the pegs their roles.
    bool marksCall = false;         // Whether that call's pieces are marked as well.
    // The call that is about to be made, in which the pegs will have other roles.
    std::optional<Call> comingRoles = {};
    bool handsOverRoles = false; // A call has just begun or returned.
    std::optional<Move> spotlight = {};
    bool showsRoute = false; // Whether the spotlit move's way is drawn too.
    std::optional<Refusal> refusal = {};
    bool isGame = false;
    std::optional<int> flag = {};         // The place where a game must gather every piece.
    std::optional<Gathering> needed = {}; // Where the discs of a detour should have gone.
    int block = 0;                        // The hand takes discs 1 to this one as one piece.

    // A position alone, which is no step of any track.
    static Scene of(const Problem& problem, const Position& position, Grip grip = Grip::None) {
        return {problem.variant, problem.rules, position, grip};
    }
};

// What a mode wants its board to make of a step.
struct Framing {
    // Where the pegs' roles come from. Without calls, all but None give those of the task.
    enum class Roles {
        None,
        Task,
        // For a class that has not met calls: the task's roles, and a block that has just arrived.
        Blocks,
        Call,
        MarkedCall,
    };
    enum class Light { None, Made, Coming };

    Roles roles = Roles::MarkedCall;
    Light light = Light::Made;
    Grip grip = Grip::None;
    bool showsRoute = true;
    bool showsReasons = true;
    bool flagsGoal = false;
    // A hint's move and a refused one, which belong to a game and not to its track.
    std::optional<Move> hinted = {};
    std::optional<Refusal> refusal = {};
    std::optional<Gathering> needed = {};
};

// The one way from a step to what the board shows.
Scene sceneAt(const Track& track, const Spot& spot, const Framing& framing);

} // namespace hanoi
