#include "program/recording.h"

namespace hanoi::program {

int Recording::steps() const {
    std::size_t steps = 0;
    for (const Activation& call : calls)
        steps += call.acts.size();
    return static_cast<int>(steps);
}

int Recording::depthOf(int call) const {
    int depth = 0;
    for (; call != kNone; call = calls[call].caller)
        ++depth;
    return depth;
}

int Recording::actOf(int call) const {
    const std::vector<Act>& acts = calls[calls[call].caller].acts;
    return static_cast<int>(std::ranges::find(acts, call, &Act::callee) - acts.begin());
}

qsizetype Recording::printedAfter(int call) const {
    const Activation& made = calls[call];
    if (made.acts.empty())
        return made.printedBefore;
    const Act& last = made.acts.back();
    return last.callee == kNone ? last.printed : printedAfter(last.callee);
}

void Recording::breakLineAt(qsizetype printed) {
    const auto shift = [printed](qsizetype& bytes) { bytes += bytes >= printed ? 1 : 0; };
    output.insert(printed, '\n');
    shift(tracedOutput);
    for (Activation& call : calls) {
        shift(call.printedBefore);
        for (Act& act : call.acts)
            shift(act.printed);
    }
}

void Recording::endAfter(qsizetype printed) {
    int end = std::numeric_limits<int>::max();
    for (const Activation& call : calls) {
        for (const Act& act : call.acts)
            end = act.printed > printed ? std::min(end, act.time) : end;
    }
    std::erase_if(calls, [&](const Activation& call) { return call.began >= end; });
    for (Activation& call : calls) {
        std::erase_if(call.acts, [&](const Act& act) { return act.time >= end; });
        if (call.ended >= end)
            call.ended.reset();
    }
    cut = tracedOutput >= printed ? Cut::None : cut;
    tracedOutput = std::min(tracedOutput, printed);
    output.truncate(printed);
}

int Recorder::currentLine() {
    return open_.empty() || top().acts.empty() ? 0 : top().acts.back().line;
}

// A line that goes on after a call that it made is a further act.
Act& Recorder::freshAct() {
    if (top().acts.empty() || top().acts.back().callee != kNone)
        line(top().acts.empty() ? top().head : currentLine());
    return top().acts.back();
}

void Recorder::printed(qsizetype bytes) {
    if (bytes <= recording_.tracedOutput || open_.empty())
        return;
    freshAct().printed = bytes;
    recording_.tracedOutput = bytes;
}

void Recorder::call(const QString& function, int head, std::vector<Given> given) {
    const int number = static_cast<int>(recording_.calls.size());
    Activation made{.function = function, .head = head, .given = std::move(given)};
    if (!open_.empty()) {
        const std::vector<Act>& acts = top().acts;
        const int before = acts.size() < 2 ? kNone : acts[acts.size() - 2].callee;
        const qsizetype earlier = acts.size() < 2   ? top().printedBefore
                                  : before != kNone ? recording_.printedAfter(before)
                                                    : acts[acts.size() - 2].printed;
        // A line that has printed keeps an act of its own for that, which may be a move.
        if (!acts.empty() && acts.back().printed > earlier)
            line(currentLine());
        Act& act = freshAct();
        act.callee = number;
        made.caller = open_.back();
        made.calledAt = act.line;
        made.began = act.time;
    }
    made.printedBefore = recording_.tracedOutput;
    recording_.calls.push_back(std::move(made));
    open_.push_back(number);
}

void Recorder::line(int number) {
    if (!open_.empty())
        top().acts.push_back({.line = number, .time = ++time_, .printed = recording_.tracedOutput});
}

void Recorder::leave() {
    if (open_.empty())
        return;
    top().ended = ++time_;
    open_.pop_back();
}

Recording Recorder::finish(QByteArray output, Recording::Cut cut) {
    recording_.output = std::move(output);
    recording_.cut = cut;
    return std::move(recording_);
}

} // namespace hanoi::program
