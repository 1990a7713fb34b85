#include "core/request.h"

#include "core/position_reader.h"

#include <algorithm>

namespace hanoi {
namespace {

using enum RequestError::Kind;

std::optional<int> numberIn(const std::string& text, int lowest, int highest) {
    const auto number = Count::parse(text);
    if (!number || *number < lowest || *number > highest)
        return std::nullopt;
    return number->clamped(lowest, highest);
}

// A request with every field read, which may still be too large for a Position.
struct Reading {
    Variant variant;
    Placement start;
    Placement goal;
};

class RequestReader {
public:
    RequestReader(const Request& request, int largestSize)
        : request_(request), largestSize_(largestSize) {}

    Result<Reading, RequestError> read() {
        for (const auto stage :
             {&RequestReader::readPuzzle, &RequestReader::readPegs, &RequestReader::readEnds,
              &RequestReader::readSize, &RequestReader::readMethod, &RequestReader::readSplit}) {
            if (auto error = (this->*stage)()) {
                error->puzzle = reading_.variant.puzzle;
                return *error;
            }
        }
        return reading_;
    }

private:
    using Outcome = std::optional<RequestError>;

    const Puzzle& puzzle() const { return *reading_.variant.puzzle; }

    Outcome readPuzzle() {
        const std::string id = request_.puzzle.value_or(std::string(defaultPuzzle().id));
        reading_.variant.puzzle = findPuzzle(id);
        return reading_.variant.puzzle != nullptr ? Outcome() : RequestError{UnknownPuzzle, id};
    }

    Outcome readPegs() {
        const int fewest = puzzle().fewestPlaces;
        const int most = puzzle().mostPlaces;
        int& places = reading_.variant.places = fewest;
        if (!request_.pegs) {
            for (const auto& text : {request_.goal, request_.start}) {
                const auto shown = text ? std::ranges::count(*text, '/') + 1 : 0;
                if (shown >= fewest && shown <= most)
                    places = static_cast<int>(shown);
            }
            return {};
        }
        if (fewest == most)
            return RequestError{PegsAreFixed, *request_.pegs};
        places = numberIn(*request_.pegs, fewest, most).value_or(0);
        return places != 0 ? Outcome() : RequestError{BadPegs, *request_.pegs, fewest, most};
    }

    Outcome readEnd(const Request::Field& text, Placement& end) const {
        if (!text)
            return {};
        const auto placement = readPlacement(puzzle(), reading_.variant.places, *text);
        if (!placement)
            return placement.error();
        end = *placement;
        return {};
    }

    Outcome readEnds() {
        const auto [from, to] = puzzle().board->usualEnds(reading_.variant.places);
        reading_.start = from;
        if (auto error = readEnd(request_.start, reading_.start))
            return error;
        // Rings that start off are to be put on.
        reading_.goal = !puzzle().board->hasPegs && reading_.start == Placement(to) ? from : to;
        return readEnd(request_.goal, reading_.goal);
    }

    Outcome readSize() {
        const auto* start = std::get_if<Position>(&reading_.start);
        const auto* goal = std::get_if<Position>(&reading_.goal);
        const Position* given = start != nullptr ? start : goal;
        int& size = reading_.variant.size;
        size = given != nullptr ? given->pieceCount() / puzzle().piecesPerSize()
                                : puzzle().defaultSize;
        if (request_.size) {
            const int largest = given != nullptr ? kMaxSize : largestSize_;
            size = numberIn(*request_.size, 0, largest).value_or(-1);
            if (size < 0)
                return RequestError{BadSize, *request_.size, largest};
        }
        const int pieces = size * puzzle().piecesPerSize();
        if (start != nullptr && start->pieceCount() != pieces)
            return RequestError{SizeMismatch, request_.start.value_or(""), start->pieceCount(),
                                pieces};
        if (goal != nullptr && goal->pieceCount() != pieces)
            return RequestError{SizeMismatch, request_.goal.value_or(""), goal->pieceCount(),
                                pieces};
        return {};
    }

    Outcome readMethod() {
        if (!request_.method)
            return {};
        const auto& methods = puzzle().methods;
        if (methods.size() == 1)
            return RequestError{MethodIsFixed, *request_.method};
        const auto method = std::ranges::find(methods, *request_.method, &WholeMethod::id);
        if (method == methods.end())
            return RequestError{UnknownMethod, *request_.method};
        if (!method->fits(reading_.variant.places))
            return RequestError{MethodNeedsPegs, *request_.method, method->onlyPlaces};
        reading_.variant.method = static_cast<int>(method - methods.begin());
        return {};
    }

    Outcome readSplit() {
        if (!request_.split)
            return {};
        Variant& variant = reading_.variant;
        if (!puzzle().methods[variant.method].takesSplit || variant.size < 2)
            return RequestError{SplitNotTaken, *request_.split};
        variant.split = numberIn(*request_.split, 1, variant.size - 1).value_or(0);
        return variant.split != 0 ? Outcome()
                                  : RequestError{BadSplit, *request_.split, variant.size - 1};
    }

    const Request& request_;
    int largestSize_;
    Reading reading_;
};

Result<Problem, RequestError> problemOf(const Reading& reading) {
    Problem problem = Problem::between(reading.variant, 0, 0);
    problem.start = positionOf(reading.start, problem.rules->pieceCount());
    problem.goal = positionOf(reading.goal, problem.rules->pieceCount());
    if (problem.puzzle().twins == Twins::Interchangeable)
        problem.goal.setReversedPairs(0);
    if (auto objection = objectionTo(problem))
        return *objection;
    return problem;
}

} // namespace

Result<Problem, RequestError> resolve(const Request& request) {
    const auto reading = RequestReader(request, kMaxSize).read();
    if (!reading)
        return reading.error();
    return problemOf(*reading);
}

Result<Tally, RequestError> count(const Request& request) {
    const auto reading = RequestReader(request, kMaxCountedSize).read();
    if (!reading)
        return reading.error();
    const int* from = std::get_if<int>(&reading->start);
    const int* to = std::get_if<int>(&reading->goal);
    if (from != nullptr && to != nullptr)
        return countWhole(reading->variant, *from, *to);
    const auto problem = problemOf(*reading);
    if (!problem)
        return problem.error();
    return tallyOf(*problem, *solve(*problem));
}

Request requestFor(const Problem& problem) {
    const Puzzle& puzzle = problem.puzzle();
    const Variant& variant = problem.variant;
    Request request{.puzzle = std::string(puzzle.id),
                    .size = std::to_string(variant.size),
                    .start = problem.rules->format(problem.start),
                    .goal = problem.rules->format(problem.goal)};
    if (puzzle.hasPegChoice())
        request.pegs = std::to_string(variant.places);
    if (puzzle.methods.size() > 1)
        request.method = std::string(puzzle.methods[variant.method].id);
    if (variant.split > 0)
        request.split = std::to_string(variant.split);
    return request;
}

std::optional<RequestError> objectionTo(const Problem& problem) {
    const Puzzle& puzzle = problem.puzzle();
    if (puzzle.goalIsWhole && !wholePlace(problem.goal))
        return RequestError{GoalNotWhole, problem.rules->format(problem.goal), 0, 0, &puzzle};
    if (!problem.isExact() && !problem.isWhole()) {
        const int pegs = problem.variant.places;
        return RequestError{PastTable, problem.rules->format(problem.start),
                            puzzle.tableLimit(pegs), pegs, &puzzle};
    }
    return std::nullopt;
}

} // namespace hanoi
