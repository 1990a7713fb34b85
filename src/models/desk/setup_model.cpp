#include "models/desk/setup_model.h"

#include "text/numbers.h"
#include "text/objections.h"

namespace hanoi {
namespace {

Scene portraitOf(const Puzzle& puzzle) {
    const Problem problem =
        *resolve({.puzzle = std::string(puzzle.id), .size = std::to_string(puzzle.portraitSize)});
    Cursor cursor(solve(problem));
    cursor.seek(cursor.recursion()->moves() / puzzle.portraitFraction);
    return Scene::of(problem, cursor.position());
}

} // namespace

SetupModel::SetupModel(const Preferences& preferences, Session& session)
    : ViewModel(preferences), session_(session) {
    follow(session, &Session::problemChanged);
    gallery_.role("name", &Choice::name).role("picture", &Choice::picture);
    methods_.role("name", &Choice::name).role("chosen", &Choice::chosen);
    for (const Puzzle& puzzle : catalogue()) {
        pictures_.push_back(std::make_unique<Board>(preferences));
        pictures_.back()->show(portraitOf(puzzle));
    }
}

QList<int> SetupModel::sizePresets() const {
    const std::vector<int>& presets = variant().puzzle->board->sizePresets;
    return {presets.begin(), presets.end()};
}

QString SetupModel::sizeName() const {
    const Wording wording = wordingOf(session_.problem());
    return label(wording.words().sizeName(wording));
}

QList<int> SetupModel::pegChoices() const {
    QList<int> choices;
    for (int pegs = variant().puzzle->fewestPlaces; pegs <= variant().puzzle->mostPlaces; ++pegs)
        choices.append(pegs);
    return choices;
}

Request SetupModel::wholeRequest() const {
    const Problem& problem = session_.problem();
    Request request = requestFor(problem);
    request.split = request.start = request.goal = std::nullopt;
    const int from = problem.start.commonPlace().value_or(0);
    const int to = problem.goal.commonPlace().value_or(0);
    if (!problem.isWhole() || from == to)
        return request;
    request.start = problem.board().placeId(from);
    request.goal = problem.board().placeId(to);
    return request;
}

QString SetupModel::apply(const Request& request) {
    const auto problem = resolve(request);
    if (!problem)
        return prose(explain(problem.error()));
    // To choose what is already chosen must not end the game that is under way.
    if (*problem != session_.problem())
        session_.setProblem(*problem);
    return {};
}

void SetupModel::choosePuzzle(int index) {
    if (index < 0 || index >= std::ssize(catalogue()) || &catalogue()[index] == variant().puzzle)
        return;
    const Puzzle& puzzle = catalogue()[index];
    if (puzzle.id == variant().puzzle->sibling)
        switchCounting();
    else if (beginsSmall_ && puzzle.board->formsLine)
        apply({.puzzle = std::string(puzzle.id),
               .size = std::to_string(puzzle.board->sizePresets.front())});
    else
        apply({.puzzle = std::string(puzzle.id)});
}

void SetupModel::switchCounting() {
    if (hasSibling())
        session_.switchPuzzle(*findPuzzle(variant().puzzle->sibling));
}

QString SetupModel::setSize(const QString& typed) {
    Request request = wholeRequest();
    const auto size = readCount(typed);
    request.size = size ? size->toString() : typed.toStdString();
    return apply(request);
}

void SetupModel::grow(int by) {
    setSize(QString::number(size() + by));
}

void SetupModel::setPegs(int pegs) {
    apply({.puzzle = std::string(variant().puzzle->id),
           .size = std::to_string(size()),
           .pegs = std::to_string(pegs)});
}

void SetupModel::chooseMethod(int index) {
    if (index < 0 || index >= methods_.rowCount())
        return;
    Request request = wholeRequest();
    request.method = std::string(variant().puzzle->methods[index].id);
    apply(request);
}

void SetupModel::refresh() {
    if (const std::pair now{variant(), preferences().language()}; std::exchange(shown_, now) == now)
        return;
    std::vector<Choice> puzzles;
    for (const Puzzle& puzzle : catalogue()) {
        puzzles.push_back({label(puzzleName(puzzle)), &puzzle == variant().puzzle,
                           pictures_[puzzles.size()].get()});
    }
    gallery_.assign(std::move(puzzles));
    std::vector<Choice> methods;
    for (const WholeMethod& method : variant().puzzle->methods) {
        const Variant other{variant().puzzle, size(), pegs(), static_cast<int>(methods.size())};
        if (method.fits(pegs()))
            methods.push_back({compact(methodName(other)), other == variant(), nullptr});
    }
    methods_.assign(std::move(methods));
}

} // namespace hanoi
