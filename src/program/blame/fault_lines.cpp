#include "program/blame/fault_lines.h"

#include <QRegularExpression>
#include <set>

namespace hanoi::program {
namespace {

// In the order of its parameters. Where pegs are numbers, the disc's may pass for one.
std::vector<int> pegsGivenTo(const Activation& call, const Roles& roles, int disc) {
    std::vector<const Given*> given;
    for (const Given& each : call.given) {
        if (roles.pegOf.contains(keyOf(each)))
            given.push_back(&each);
    }
    const auto isDisc = [&](const Given* each) { return each->text == QString::number(disc); };
    if (const auto found = std::ranges::find_if(given, isDisc);
        given.size() == 3 && found != given.end())
        given.erase(found);
    std::vector<int> pegs;
    pegs.reserve(given.size());
    for (const Given* each : given)
        pegs.push_back(roles.pegOf[keyOf(*each)]);
    return pegs;
}

int lineOfWrongTopCall(const Evidence& evidence, const Roles& roles, const Culprit& culprit) {
    static const QRegularExpression reckonsSize(R"([-+*/]\s*\d|\d\s*[-+*/]|[(,]\s*\d+\s*[,)])");
    const Activation& call = evidence.recording.calls[culprit.call];
    if (culprit.slip == Culprit::Slip::Size)
        return evidence.outline.code(call.calledAt).contains(reckonsSize) ? call.calledAt : 0;
    // A function that only passes the pegs on may have been given them wrongly.
    const bool passesOn =
        call.caller > 0 &&
        pegsGivenTo(evidence.recording.calls[call.caller], roles, culprit.needed.size).size() >= 2;
    return passesOn && culprit.slip == Culprit::Slip::Pegs &&
                   culprit.needed.size == evidence.problem.variant.size
               ? 0
               : call.calledAt;
}

} // namespace

int lineOfWrongMove(const Evidence& evidence, const Roles& roles, int call, const Deed& deed,
                    const Culprit& culprit) {
    const auto wasGiven = [&](const Activation& helper, const Promise& move) {
        if (culprit.slip == Culprit::Slip::Label)
            return std::ranges::count(helper.given, QString::number(move.size), &Given::text) > 0;
        return pegsGivenTo(helper, roles, culprit.needed.size) == std::vector{move.from, move.to};
    };
    int line = deed.printedAt;
    for (int helper = deed.printer; helper != call;) {
        const Activation& made = evidence.recording.calls[helper];
        const bool isRight = wasGiven(made, culprit.needed);
        if (isRight == wasGiven(made, culprit.given))
            return 0;
        if (isRight)
            return line;
        line = made.calledAt;
        helper = made.caller;
    }
    return line;
}

int lineOfWrongTask(const Evidence& evidence, const Roles& roles, const Culprit& culprit) {
    const Activation& call = evidence.recording.calls[culprit.call];
    if (call.caller == kNone || !isSameFunction(call, evidence.recording.calls[call.caller]))
        return lineOfWrongTopCall(evidence, roles, culprit);
    const Outline& outline = evidence.outline;
    const Activation& caller = evidence.recording.calls[call.caller];
    const auto looksAt = [&](int line, int parameter) {
        return parameter != kNone && outline.mentions(line, caller.given[parameter].parameter);
    };
    // Of the lines that prepare its arguments, those that have to do with the wrong one.
    std::vector<int> setters = outline.settersFor(caller, call.calledAt);
    std::erase_if(setters, [&](int line) {
        if (culprit.slip != Culprit::Slip::Pegs)
            return !looksAt(line, culprit.slip == Culprit::Slip::Size ? roles.size : roles.flag);
        return roles.pegs[1] != kNone &&
               std::ranges::none_of(roles.pegs, [&](int peg) { return looksAt(line, peg); });
    });
    if (setters.empty())
        return call.calledAt;
    if (culprit.slip != Culprit::Slip::Pegs || roles.pegs[1] != kNone)
        return 0;
    // A spare peg that is worked out has come out right if the call was given it.
    const int spare =
        culprit.part == ProgramPart::FirstCall ? culprit.needed.to : culprit.needed.from;
    if (culprit.given.from == spare || culprit.given.to == spare)
        return call.calledAt;
    return setters.size() == 1 ? setters.front() : 0;
}

int lineOfIdleCall(const Evidence& evidence, int call) {
    const Activation& made = evidence.recording.calls[call];
    std::set<int> lines;
    for (const Act& act : made.acts) {
        if (evidence.outline.callsItself(made, act.line))
            lines.insert(act.line);
    }
    for (const Act& act : made.acts) {
        if (act.callee != kNone)
            lines.erase(act.line);
    }
    return lines.size() == 1 ? *lines.begin() : 0;
}

int lineOfTestTaken(const Evidence& evidence, int call, int time) {
    int line = 0;
    for (const Act& act : evidence.recording.calls[call].acts) {
        if (act.time <= time && evidence.outline.isTest(act.line))
            line = act.line;
    }
    return line;
}

int lineOfIdleBaseCase(const Evidence& evidence, int call) {
    const Activation& made = evidence.recording.calls[call];
    const int test = lineOfTestTaken(evidence, call, std::numeric_limits<int>::max());
    const bool counts = std::ranges::any_of(made.acts, [&](const Act& act) {
        return act.line >= test && evidence.outline.counts(act.line);
    });
    return counts ? 0 : test;
}

int lineOfTestOn(const Evidence& evidence, int call, int parameter) {
    const Activation& made = evidence.recording.calls[call];
    std::set<int> lines;
    for (const Act& act : made.acts) {
        if (evidence.outline.isTest(act.line) &&
            evidence.outline.mentions(act.line, made.given[parameter].parameter))
            lines.insert(act.line);
    }
    return lines.size() == 1 ? *lines.begin() : 0;
}

} // namespace hanoi::program
