#include "program/blame/blame.h"

#include "program/blame/departures.h"
#include "program/blame/role_guesses.h"
#include "program/blame/top_level.h"

namespace hanoi::program {
namespace {

// With more wrong than this, the program is more likely of another kind.
constexpr std::size_t kMostWrongParts = 2;
// If the top call names a peg twice, no call beneath it can be held to a promise.
constexpr int kForNoEvidence = 5;

bool hasTextbookRecursion(const Problem& problem) {
    return problem.board().hasPegs && problem.variant.places == 3 &&
           problem.puzzle().traffic == Traffic::Free && problem.isWhole();
}

// A loop in place of the second call gives its calls other tasks than the textbook's.
bool callsInALoop(const Evidence& evidence, const Understanding& found) {
    const Recording& recording = evidence.recording;
    if (evidence.outline.selfCalls(recording.calls[found.roles.example]) != 1)
        return false;
    for (int call = 0; call < std::ssize(found.promises); ++call) {
        if (found.promises[call] &&
            std::ranges::count(deedsOf(recording, found.promises, call), kNone, &Deed::move) > 1)
            return true;
    }
    return false;
}

auto blameOf(const std::vector<Culprit>& departures) {
    return departures.empty() ? std::nullopt
                              : std::optional(std::pair(departures[0].part, departures[0].line));
}

} // namespace

Understanding understandAs(const Evidence& evidence, const Roles& roles) {
    Understanding found{roles, promisesOf(evidence.recording, roles), {}};
    found.departures = departuresIn(evidence, roles, found.promises);
    const TopLevel top(evidence, roles, found.promises);
    found.atTop = top.culprit();
    found.onlyCall = top.onlyCall();
    return found;
}

std::optional<Understanding> understand(const Evidence& evidence) {
    if (!hasTextbookRecursion(evidence.problem))
        return std::nullopt;
    for (const int example : recursiveFunctions(evidence.recording, evidence.outline)) {
        std::optional<RoleGuess> best;
        std::vector<Culprit> bestDepartures;
        bool hasRival = false;
        for (RoleGuess& guess : roleGuesses(evidence, example)) {
            const Promises promises = promisesOf(evidence.recording, guess.roles);
            std::vector<Culprit> departures = departuresIn(evidence, guess.roles, promises);
            guess.oddness += 2 * static_cast<int>(departures.size()) +
                             TopLevel(evidence, guess.roles, promises).wrongness() +
                             (promises[example]->hasThreePegs() ? 0 : kForNoEvidence);
            if (best && guess.oddness >= best->oddness) {
                hasRival = hasRival || (guess.oddness == best->oddness &&
                                        blameOf(departures) != blameOf(bestDepartures));
                continue;
            }
            best = std::move(guess);
            bestDepartures = std::move(departures);
            hasRival = false;
        }
        if (!best || bestDepartures.size() > kMostWrongParts)
            continue;
        Understanding found = understandAs(evidence, best->roles);
        found.isSure = !hasRival && !callsInALoop(evidence, found);
        return found;
    }
    return std::nullopt;
}

} // namespace hanoi::program
