#include "program/call_tree.h"

#include "program/blame/role_guesses.h"

namespace hanoi::program {
namespace {

// The moves that a call makes, with those of its callees.
struct MoveRange {
    int first = kNone;
    int count = 0;
};

std::vector<MoveRange> moveRanges(const Recording& recording) {
    std::vector<MoveRange> ranges(recording.calls.size());
    for (std::size_t call = ranges.size(); call-- > 0;) {
        for (const Act& act : recording.calls[call].acts) {
            const MoveRange part = act.callee != kNone
                                       ? ranges[act.callee]
                                       : MoveRange{act.move, act.move != kNone ? 1 : 0};
            ranges[call] = {ranges[call].count > 0 ? ranges[call].first : part.first,
                            ranges[call].count + part.count};
        }
    }
    return ranges;
}

bool keepsPromise(const Run& run, const Activation& call, const std::optional<Promise>& promise,
                  MoveRange range) {
    if (run.isRight || !call.ended)
        return run.isRight;
    const bool endsBeforeFault =
        run.firstBadMove == 0 || range.first + range.count < run.firstBadMove;
    if (!promise)
        return range.count > 0 && call.caller != kNone && run.firstBadMove > 0 && endsBeforeFault;
    constexpr int kLargestChecked = 16;
    if (promise->size <= 0 || promise->size > kLargestChecked || !promise->hasThreePegs() ||
        range.count == 0)
        return promise->size <= 0 && range.count == 0;
    // Its pegs may be right and its labels wrong.
    if (!run.refusal && run.firstBadMove > range.first && !endsBeforeFault &&
        run.positions.back() == run.problem.goal)
        return false;
    return std::ranges::equal(
        promise->moves(run.problem.puzzle().piecesPerSize()),
        std::span(run.printed).subspan(range.first, range.count),
        [](Move one, Move other) { return one.from == other.from && one.to == other.to; });
}

class RecordedMethod final : public Method {
public:
    RecordedMethod(const Run& run, const Outline& outline,
                   const std::optional<Understanding>& found, Routine routine, int until)
        : written_(run.recording.calls.size()), steps_(written_.size()) {
        const std::vector<Activation>& calls = run.recording.calls;
        const std::vector<MoveRange> ranges = moveRanges(run.recording);
        std::map<int, int> heads;
        for (int number = 0; number < std::ssize(calls); ++number) {
            const Activation& call = calls[number];
            const std::optional<Promise> promise = found ? found->promises[number] : std::nullopt;
            int& head = heads[call.head];
            head = head != 0 ? head : outline.headOf(call);
            WrittenCall& written =
                written_[number] = {number, call.function.toStdString(),
                                    valuesOf(call, promise ? &found->roles : nullptr), tagOf(head)};
            written.hasPromise =
                promise && (promise->size <= 0 || (promise->from >= 0 && promise->to >= 0));
            written.keepsPromise = keepsPromise(run, call, promise, ranges[number]);
            Call task = written.hasPromise ? taskOf(*promise, run.problem)
                        : number > 0       ? calls_[call.caller]
                                           : Call();
            task.routine = routine;
            task.written = &written;
            calls_.push_back(task);
        }
        markHelpers(run, outline, ranges);
        for (std::size_t number = 0; number < calls.size(); ++number) {
            for (const Act& act : calls[number].acts) {
                if (act.time <= until)
                    steps_[number].push_back({actionOf(act, run), tagOf(act.line), Purpose::Base});
            }
        }
    }

    std::string_view listing() const override { return {}; }
    Call root() const override { return calls_.front(); }
    std::vector<Step> expand(const Call& call) const override {
        return steps_[call.written->number];
    }
    bool carryOut(const Call& /*call*/, Position& /*position*/) const override { return false; }

private:
    static std::vector<WrittenCall::Value> valuesOf(const Activation& call, const Roles* roles) {
        constexpr int kLongestValue = 16;
        std::vector<WrittenCall::Value> values;
        for (const Given& given : call.given) {
            const QString text = given.text.size() > kLongestValue
                                     ? given.text.left(kLongestValue - 1) + u'…'
                                     : given.text;
            values.push_back({given.parameter.toStdString(), text.toStdString()});
        }
        for (int role = 0; roles != nullptr && role < 3; ++role) {
            if (roles->pegs[role] != kNone)
                values[roles->pegs[role]].role = std::array{"source", "spare", "target"}[role];
        }
        return values;
    }

    static Call taskOf(const Promise& promise, const Problem& problem) {
        const int pieces = std::min(promise.size, kMaxSize) * problem.puzzle().piecesPerSize();
        return threePegCall(Routine::Written, pieces, promise.from, promise.to);
    }

    // A call has a place in the tree if it recurs, leads to one that does, or makes many moves.
    void markHelpers(const Run& run, const Outline& outline, const std::vector<MoveRange>& ranges) {
        const std::vector<Activation>& calls = run.recording.calls;
        const std::vector<int> recursive = recursiveFunctions(run.recording, outline);
        std::vector<bool> hasPlace(calls.size());
        for (std::size_t number = calls.size(); number-- > 1;) {
            written_[number].isHelper =
                !hasPlace[number] && !written_[number].hasPromise &&
                ranges[number].count <= run.problem.puzzle().piecesPerSize() &&
                std::ranges::none_of(recursive, [&](int example) {
                    return isSameFunction(calls[example], calls[number]);
                });
            if (!written_[number].isHelper)
                hasPlace[calls[number].caller] = true;
        }
    }

    std::variant<Move, Call, Reckoning> actionOf(const Act& act, const Run& run) const {
        if (act.callee != kNone)
            return calls_[act.callee];
        if (act.move == kNone)
            return Reckoning();
        if (act.move < std::ssize(run.moves))
            return run.moves[act.move];
        Move tried = act.move == std::ssize(run.moves) && run.refusal ? run.refusal->move
                                                                      : run.printed[act.move];
        tried.piece = std::clamp(tried.piece, 1, kMaxSize);
        return tried;
    }

    std::string_view tagOf(int line) {
        return tags_.try_emplace(line, std::to_string(line)).first->second;
    }

    std::map<int, std::string> tags_;
    std::vector<WrittenCall> written_;
    std::vector<Call> calls_;
    std::vector<std::vector<Step>> steps_;
};

} // namespace

RecursionPtr recordedTree(const Run& run, const Outline& outline,
                          const std::optional<Understanding>& understanding, Routine routine,
                          int until) {
    return std::make_shared<Recursion>(
        run.problem.rules,
        std::make_shared<RecordedMethod>(run, outline, understanding, routine, until),
        run.problem.start);
}

} // namespace hanoi::program
