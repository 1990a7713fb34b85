#include "models/setup/setup_model.h"

#include "text/numbers.h"
#include "text/objections.h"

namespace hanoi {
namespace {

// A third of the way through, where a puzzle looks most like itself.
Scene portraitOf(const Puzzle& puzzle) {
    const bool rings = puzzle.board->formsLine;
    const int size = rings ? 7 : puzzle.fewestPlaces > 3 ? 7 : 5 / puzzle.piecesPerSize() + 1;
    const Problem problem =
        *resolve({.puzzle = std::string(puzzle.id), .size = std::to_string(size)});
    Cursor cursor(solve(problem));
    cursor.seek(cursor.recursion()->moves() / (rings ? 16 : 3));
    return Scene::of(problem, cursor.position());
}

} // namespace

SetupModel::SetupModel(Session& session, Preferences& preferences)
    : DeskPart(session, preferences) {
    gallery_.role("name", &Choice::name)
        .role("rules", &Choice::rules)
        .role("chosen", &Choice::chosen)
        .role("picture", &Choice::picture);
    methods_.role("name", &Choice::name).role("chosen", &Choice::chosen);
    for (const Puzzle& puzzle : catalogue()) {
        pictures_.push_back(std::make_unique<Board>(preferences));
        pictures_.back()->show(portraitOf(puzzle));
    }
}

QList<int> SetupModel::sizePresets() const {
    if (wording().isRings())
        return {3, 4, 5, 7, 9, 12, 20, 64};
    return {2, 3, 4, 5, 6, 8, 10, 64};
}

QString SetupModel::sizeName() const {
    const Wording words = wording();
    return title(words.isRings()    ? Phrase::tr("Number of rings")
                 : words.hasTwins() ? Phrase::tr("Number of pairs")
                                    : Phrase::tr("Number of discs"));
}

QList<int> SetupModel::pegChoices() const {
    QList<int> choices;
    for (int pegs = variant().puzzle->fewestPlaces; pegs <= variant().puzzle->mostPlaces; ++pegs)
        choices.append(pegs);
    return choices;
}

Request SetupModel::wholeRequest() const {
    const Problem& problem = session().problem();
    Request request = requestFor(problem);
    request.split = request.start = request.goal = std::nullopt;
    const int from = problem.start.commonPlace().value_or(0);
    const int to = problem.goal.commonPlace().value_or(0);
    if (!problem.isWhole() || from == to)
        return request;
    const auto name = [&](int place) {
        return !wording().isRings() ? std::string(1, pegLetter(place))
               : place == kRingOn   ? "on"
                                    : "off";
    };
    request.start = name(from);
    request.goal = name(to);
    return request;
}

QString SetupModel::apply(const Request& request) {
    const auto problem = resolve(request);
    if (!problem)
        return prose(explain(problem.error()));
    session().setProblem(*problem);
    return {};
}

void SetupModel::choosePuzzle(int index) {
    if (index < 0 || index >= std::ssize(catalogue()) || &catalogue()[index] == variant().puzzle)
        return;
    const Puzzle& puzzle = catalogue()[index];
    if (puzzle.id == variant().puzzle->sibling)
        switchCounting();
    else
        apply({.puzzle = std::string(puzzle.id)});
}

void SetupModel::switchCounting() {
    if (hasSibling())
        session().switchPuzzle(*findPuzzle(variant().puzzle->sibling));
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

void SetupModel::refresh(Change /*change*/) {
    if (const std::pair now{variant(), preferences().language()}; std::exchange(shown_, now) == now)
        return;
    std::vector<Choice> puzzles;
    for (const Puzzle& puzzle : catalogue()) {
        puzzles.push_back({prose(puzzleName(puzzle)), prose(puzzleRules(puzzle)),
                           &puzzle == variant().puzzle, pictures_[puzzles.size()].get()});
    }
    gallery_.assign(std::move(puzzles));
    std::vector<Choice> methods;
    for (const WholeMethod& method : variant().puzzle->methods) {
        const Variant other{variant().puzzle, size(), pegs(), static_cast<int>(methods.size())};
        if (method.fits(pegs()))
            methods.push_back({brief(methodName(other)), {}, other == variant(), nullptr});
    }
    methods_.assign(std::move(methods));
}

} // namespace hanoi
