#include "program/run.h"

#include "program/call_tree.h"

namespace hanoi::program {
namespace {

// A call, and the act of its that is running. kNone is its beginning.
struct Moment {
    int call;
    int act;
};

std::optional<Moment> momentOfMove(const Recording& recording, int move) {
    for (int call = 0; call < std::ssize(recording.calls); ++call) {
        const std::vector<Act>& acts = recording.calls[call].acts;
        if (const auto act = std::ranges::find(acts, move, &Act::move); act != acts.end())
            return Moment{call, static_cast<int>(act - acts.begin())};
    }
    return std::nullopt;
}

std::optional<Moment> firstTooDeep(const Run& run) {
    for (int call = 0; run.overflows && call < std::ssize(run.recording.calls); ++call) {
        if (run.recording.depthOf(call) >= deepestShown(run.problem))
            return Moment{call, kNone};
    }
    return std::nullopt;
}

// Nothing if the program ran to its end.
std::optional<Moment> lastTraced(const Recording& recording) {
    for (int call = static_cast<int>(recording.calls.size()) - 1; call >= 0; --call) {
        if (!recording.calls[call].ended)
            return Moment{call, static_cast<int>(recording.calls[call].acts.size()) - 1};
    }
    return std::nullopt;
}

int timeOf(const Recording& recording, const std::optional<Moment>& moment) {
    if (!moment)
        return std::numeric_limits<int>::max();
    const Activation& call = recording.calls[moment->call];
    if (moment->act == kNone)
        return call.began;
    const Act& act = call.acts[moment->act];
    return act.callee != kNone ? recording.calls[act.callee].ended.value_or(act.time) : act.time;
}

// A fault in the recursion is one whatever the goal, so it goes before one in the top call.
std::optional<Culprit> culpritBy(int time, const Understanding& found) {
    if (!found.isSure)
        return std::nullopt;
    const bool isReached = !found.departures.empty() && found.departures.front().time <= time;
    return isReached ? found.departures.front() : found.atTop;
}

} // namespace

void Run::replay() {
    Position position = problem.start;
    positions = {position};
    const auto next = [&] {
        return moves.size() < printed.size() ? std::optional(printed[moves.size()]) : std::nullopt;
    };
    refusal = makeMoves(*problem.rules, position, next, [&](Move move) {
        moves.push_back(move);
        positions.push_back(position);
    });
}

Path Run::pathOf(int call) const {
    Path path;
    for (; call > 0; call = recording.calls[call].caller)
        path.insert(path.begin(), recording.actOf(call));
    return path;
}

qsizetype Run::printedAt(const Cursor& cursor) const {
    if (cursor.event() == Cursor::Event::Return)
        return recording.printedAfter(cursor.callee()->call.written->number);
    const Frame& top = cursor.stack().back();
    const Activation& call = recording.calls[top.node->call.written->number];
    return top.at == Frame::kEntered ? call.printedBefore : call.acts[top.at].printed;
}

int deepestShown(const Problem& problem) {
    return std::max(10, problem.variant.size + 5);
}

void addCalls(Run& run, const Outline& outline, const std::optional<Understanding>& understanding,
              Routine routine) {
    const Recording& recording = run.recording;
    if (recording.calls.empty())
        return;
    const auto tooDeep = firstTooDeep(run);
    auto last = tooDeep ? tooDeep : lastTraced(recording);
    const int shownUntil = timeOf(recording, last);
    const auto refused = momentOfMove(recording, static_cast<int>(run.moves.size()));
    if (run.refusal && timeOf(recording, refused) <= shownUntil && refused)
        last = refused;
    if (understanding && !run.isRight)
        run.culprit = culpritBy(timeOf(recording, last), *understanding);

    Cursor stop(recordedTree(run, outline, understanding, routine, shownUntil));
    Path path = last ? run.pathOf(last->call) : Path();
    if (last && last->act != kNone)
        path.push_back(last->act);
    stop.goTo(path);
    if (!last || (last->act != kNone && stop.event() == Cursor::Event::Call))
        stop.stepOut();
    run.stop = stop;
}

} // namespace hanoi::program
