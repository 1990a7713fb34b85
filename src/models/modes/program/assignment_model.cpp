#include "models/modes/program/assignment_model.h"

#include "check/sizing.h"

namespace hanoi {

AssignmentModel::AssignmentModel(const Preferences& preferences)
    : ViewModel(preferences), assignment_{check::settingFor(towerProblem(3, 0, 2), true)} {}

void AssignmentModel::setSetting(const check::Setting& setting) {
    assignment_.setting = setting;
    update();
    emit reassigned();
}

void AssignmentModel::setProblem(const Problem& problem) {
    setSetting(check::settingFor(problem, true));
}

void AssignmentModel::setInput(const QString& input) {
    if (input == assignment_.input)
        return;
    set(assignment_.input, input);
    emit reassigned();
}

Problem AssignmentModel::resized(int size) const {
    Variant variant = problem().variant;
    variant.size = size;
    return problem().isWhole() ? check::resized(assignment_.setting, size)
                               : Problem::usual(variant);
}

// A tower starts on the first peg, and rings start as they are not to end.
Problem AssignmentModel::withGoal(int place) const {
    return Problem::between(problem().variant, problem().board().hasPegs ? 0 : 1 - place, place);
}

void AssignmentModel::choosePuzzle(const Puzzle& puzzle, int places) {
    // Nine rings would be 3,000 steps or more, which takes a debugger seconds.
    constexpr int kFewRings = 5;
    setProblem(Problem::usual({&puzzle, std::min(puzzle.defaultSize, kFewRings), places}));
}

void AssignmentModel::addSizeActions(Actions& actions) {
    for (const int by : {-1, 1}) {
        const auto next = [this, by] { return problem().variant.size + by; };
        actions.add({.id = by < 0 ? "programSmaller" : "programLarger",
                     .title = by < 0 ? Phrase::tr("One size down")
                                     : Phrase::tr("One size up", "the plus button"),
                     .glyph = by < 0 ? "minus" : "plus",
                     .glyphAlone = true,
                     .run = [this, next] { setSize(next()); },
                     .enabled =
                         [this, next, by] {
                             return next() > 0 && next() <= kMaxSize &&
                                    (by < 0 ||
                                     program::objectionToRunning(resized(next())).isEmpty());
                         }});
    }
}

void AssignmentModel::addActions(Actions& actions) {
    addSizeActions(actions);
    for (const Puzzle& puzzle : catalogue()) {
        actions.add({.id = puzzles_.emplace_back("programPuzzle-" + QString::fromUtf8(puzzle.id)),
                     .title = puzzleName(puzzle),
                     .run = [this, &puzzle] { choosePuzzle(puzzle, puzzle.fewestPlaces); },
                     .checked = [this, &puzzle] { return &problem().puzzle() == &puzzle; },
                     .exclusive = true});
    }
    for (int places = 4; places <= kMaxPegs; ++places) {
        actions.add({.id = pegCounts_.emplace_back(QString("programPegs%1").arg(places)),
                     .title = places,
                     .run = [this, places] { choosePuzzle(problem().puzzle(), places); },
                     .offered = [this] { return problem().puzzle().hasPegChoice(); },
                     .checked = [this, places] { return problem().variant.places == places; },
                     .exclusive = true});
    }
    for (int place = 0; place < kMaxPegs; ++place) {
        const auto exists = [this, place] {
            return place < problem().variant.places && (place > 0 || !problem().board().hasPegs);
        };
        actions.add({.id = goals_.emplace_back(QString("programGoal%1").arg(place)),
                     .title = {},
                     .run = [this, place] { setProblem(withGoal(place)); },
                     .offered = exists,
                     .label =
                         [this, place] {
                             const Wording wording = wordingOf(problem());
                             return wording.words().wholePlace(wording, place);
                         },
                     .checked = [this, place] { return wholePlace(problem().goal) == place; },
                     .exclusive = true});
    }
}

} // namespace hanoi
