#pragma once

#include "core/problem.h"
#include "text/phrase.h"

namespace hanoi {

// One challenge of the path, as resources/levels.json gives it. It holds no answer and no count.
struct Level {
    enum class Kind { Play, First, Block, Wasted, Count };

    struct Round {
        Problem problem;
        std::vector<Move> moves; // Those among which one is wasted.
    };

    QString id;
    Kind kind;
    Phrase title;
    Phrase rule;
    Phrase task;
    Phrase tip;  // The first hint of a question.
    Phrase idea; // What is said when it is won.
    std::vector<Round> rounds;
};

// A name that can be chosen without a keyboard. Its stars are kept under the English.
struct ReadyName {
    Phrase name;
    QString sign; // An SVG path on a grid of 24.
};

const std::vector<Level>& levelPath();
const std::vector<ReadyName>& readyNames();

} // namespace hanoi
