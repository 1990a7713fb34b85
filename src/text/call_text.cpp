#include "text/call_text.h"

#include <map>

namespace hanoi {
namespace {

std::vector<Argument> argumentsAsWritten(const WrittenCall& call) {
    std::vector<Argument> arguments;
    arguments.reserve(call.values.size());
    for (const WrittenCall::Value& value : call.values)
        arguments.push_back({QString::fromStdString(value.parameter),
                             QString::fromStdString(value.text),
                             QString::fromStdString(value.role)});
    return arguments;
}

} // namespace

int callSize(const Wording& wording, const Call& call) {
    return call.pieces() / wording.variant().puzzle->piecesPerSize();
}

QString rangeOf(const Call& call) {
    const QString last = QString::number(call.last);
    return call.first >= call.last ? last : QString::number(call.first) + u'–' + last;
}

QString bitsOf(const Call& call) {
    constexpr int kLongest = 12;
    QString bits;
    for (int ring = 1; ring <= call.last; ++ring)
        bits += (call.after & bitOf(ring)) != 0 ? u'1' : u'0';
    return bits.size() > kLongest ? bits.left(4) + u'…' + bits.right(4) : bits;
}

std::string_view functionName(const Call& call) {
    switch (call.routine) {
    case Routine::Hanoi: return "hanoi";
    case Routine::Written: return call.written->function;
    case Routine::Restricted: return "tower";
    case Routine::Arrange:
    case Routine::ArrangeRings: return "arrange";
    case Routine::Pass:
    case Routine::FlaggedPass: return "one_pass";
    case Routine::Gold: return "gold";
    case Routine::GatherPairs: return "gather";
    case Routine::FrameStewart: return "solve";
    case Routine::TwoAside: return "two_aside";
    case Routine::RingsOff: return "off";
    case Routine::RingsOn: return "on";
    case Routine::FollowTable: return "follow";
    case Routine::Resume: break;
    }
    return "resume";
}

std::vector<Argument> argumentsOf(const Wording& wording, const Call& call, CodeForm form) {
    const auto orDash = [](const QString& text) -> QString { return text.isEmpty() ? "–" : text; };
    QString pegs;
    for (const int peg : call.sparePegs())
        pegs += wording.peg(peg);
    const Argument size{"n", QString::number(callSize(wording, call))};
    const Argument source{"source", wording.peg(call.from)};
    const Argument spare{"spare", pegs};
    const Argument spares{"spares", orDash(pegs)};
    const Phrase goal = form == CodeForm::Words ? parameterInWords("goal") : QString("goal");
    const Argument target{"target",
                          call.forGoal || call.to == kScattered ? goal : wording.peg(call.to)};
    QString swapped = call.swapped ? "true" : "false";
    if (form == CodeForm::Python)
        swapped[0] = swapped[0].toUpper();
    switch (call.routine) {
    case Routine::Written: return argumentsAsWritten(*call.written);
    case Routine::Hanoi:
    case Routine::Restricted:
    case Routine::Pass:
    case Routine::Gold: return {size, source, spare, target};
    case Routine::TwoAside: return {size, source, spares, target};
    case Routine::FlaggedPass: return {size, source, spare, target, {"swapped", swapped}};
    case Routine::FrameStewart:
        return {{"first", QString::number(call.first)},
                {"last", QString::number(call.last)},
                source,
                spares,
                target};
    case Routine::Arrange:
    case Routine::GatherPairs: return {size, target};
    case Routine::RingsOff:
    case Routine::RingsOn: return {size};
    case Routine::ArrangeRings: return {size, {"goal", orDash(bitsOf(call))}};
    case Routine::FollowTable:
    case Routine::Resume: break;
    }
    return {};
}

QString signatureOf(const Wording& wording, const Call& call, CodeForm form) {
    QStringList values;
    for (const Argument& argument : argumentsOf(wording, call, form))
        values.append(argument.value.brief(Language::English));
    return QString::fromUtf8(functionName(call)) + u'(' + values.join(", ") + u')';
}

Phrase parameterInWords(const QString& name) {
    static const std::map<QString, Phrase> names{
        {"source", Phrase::tr("source")},
        {"spare", Phrase::tr("spare")},
        {"spares", Phrase::tr("spares")},
        {"target", Phrase::tr("target")},
        {"first", Phrase::tr("first", "the smallest disc of a call")},
        {"last", Phrase::tr("last", "the largest disc of a call")},
        {"swapped", Phrase::tr("swapped", "as a call begins")},
        {"goal", Phrase::tr("goal", "a parameter")}};
    const auto found = names.find(name);
    return found == names.end() ? Phrase(name) : found->second;
}

Phrase labelOf(const Wording& wording, const Call& call) {
    return wording.words().labelOf(wording, call);
}

Phrase taskOf(const Wording& wording, const Call& call) {
    return wording.words().taskOf(wording, call);
}

Phrase roleOf(const Call& call, int peg) {
    if (peg == call.to)
        return Phrase::tr("target");
    if (peg == call.from)
        return Phrase::tr("source");
    return (call.spares & (1U << peg)) != 0 ? Phrase::tr("spare") : Phrase();
}

} // namespace hanoi
