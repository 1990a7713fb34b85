#include "models/modes/lessons/editor/board_setup.h"

#include "lesson/editing/problem_edits.h"
#include "text/numbers.h"
#include "text/primary_words.h"

namespace hanoi {

BoardSetup::BoardSetup(const Preferences& preferences)
    : ViewModel(preferences), problem_(Problem::usual({&defaultPuzzle(), 0, 3})),
      board_(preferences) {
    connect(&board_, &Board::moveAsked, this, [this](Move move) {
        nextChange_ = lesson::startsWhole(problem_.puzzle()) ? Change::Jump : Change::Step;
        ask(lesson::withPiecePut(problem_, move));
    });
}

void BoardSetup::show(const Problem& problem, const Position& start, bool playable) {
    constexpr int kSettleTime = 250;
    problem_ = problem;
    if (!lesson::startsWhole(problem.puzzle()))
        problem_.start = start;
    tally_ = tallyOf(problem_, *solve(problem_));
    isPlayable_ = playable;
    Scene scene = Scene::of(problem_, start, Grip::Any);
    if (problem_.board().hasPegs)
        scene.flag = problem_.goal.commonPlace();
    board_.show(std::move(scene), std::exchange(nextChange_, Change::Jump), kSettleTime);
    update();
}

QList<int> BoardSetup::pegChoices() const {
    QList<int> choices;
    const Puzzle& puzzle = problem_.puzzle();
    for (int pegs = puzzle.fewestPlaces; pegs <= puzzle.mostPlaces && puzzle.hasPegChoice(); ++pegs)
        choices << pegs;
    return choices;
}

QStringList BoardSetup::places() const {
    const Wording wording = wordingOf(problem_);
    QStringList names;
    for (int place = 0; place < problem_.variant.places; ++place)
        names << label(wording.words().wholePlace(wording, place));
    return names;
}

QString BoardSetup::moves() const {
    const QString words = titled(tally_.moves == 0 ? Phrase::tr("Already at the goal")
                                                   : (tally_.standing == Standing::Minimum
                                                          ? Phrase::tr("Fewest: %1")
                                                          : Phrase::tr("This method: %1"))
                                                         .with(roughly(tally_.moves)));
    return preferences().circledPegs() ? inPrimaryWords(words) : words;
}

QString BoardSetup::advice() const {
    return titled(!problem_.board().hasPegs ? Phrase::tr("Tap the rings to set the start")
                  : lesson::startsWhole(problem_.puzzle())
                      ? Phrase::tr("Drag the tower to its starting peg")
                      : Phrase::tr("Drag to set the start"));
}

void BoardSetup::ask(const Problem& problem) {
    if (problem != problem_)
        emit problemAsked(problem);
}

void BoardSetup::choosePuzzle(int index) {
    if (index >= 0 && index < std::ssize(catalogue()))
        ask(lesson::withPuzzle(problem_, catalogue()[index]));
}

void BoardSetup::grow(int by) {
    ask(lesson::withSize(problem_, problem_.variant.size + by));
}

void BoardSetup::choosePegs(int pegs) {
    ask(lesson::withPegs(problem_, pegs));
}

void BoardSetup::chooseGoal(int place) {
    if (place >= 0 && place < problem_.variant.places)
        ask(lesson::withGoal(problem_, place));
}

} // namespace hanoi
