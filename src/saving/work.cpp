#include "saving/work.h"

#include "saving/attempt_format.h"
#include "text/numbers.h"
#include "text/wording.h"

namespace hanoi {

Work workOf(SavedAttempt attempt) {
    const Problem& whole = attempt.whole;
    Position end = attempt.start;
    for (const Move move : attempt.moves)
        whole.rules->make(end, move);
    const bool solved = whole.rules->reached(end, attempt.goal);
    if (solved)
        attempt.made = static_cast<int>(attempt.moves.size());
    const Phrase what =
        (solved ? Phrase::tr("%1, %2: solved in %3") : Phrase::tr("%1, %2: %3 made"))
            .with(puzzleName(whole.puzzle()), Wording(whole.variant).size(whole.variant.size),
                  moveCount(attempt.made));
    const auto content = jsonOf(attempt);
    return {"play", attempt.name.isEmpty() ? what : Phrase(attempt.name + " · ") + what,
            content ? *content : QJsonObject(), !solved, content ? Phrase() : content.error()};
}

Phrase damagedWork() {
    return Phrase::tr("This work is damaged, so it cannot be opened.");
}

} // namespace hanoi
