#include "text/call_text.h"

namespace hanoi {
namespace {

QString argumentsOf(const Wording& wording, const Call& call) {
    QString size = QString::number(callSize(wording, call));
    QString spares;
    for (const int peg : call.sparePegs())
        spares += wording.peg(peg);
    const QString source = wording.peg(call.from);
    const QString target = call.to == kScattered ? "goal" : wording.peg(call.to);
    QString pegs = ", " + source + ", " + (spares.isEmpty() ? "–" : spares) + ", " + target;
    switch (call.routine) {
    case Routine::Hanoi:
    case Routine::Written:
    case Routine::Restricted:
    case Routine::Pass:
    case Routine::Gold:
    case Routine::TwoAside: return size + pegs;
    case Routine::FlaggedPass: return size + pegs + (call.before != 0 ? ", true" : ", false");
    case Routine::FrameStewart:
        return QString::number(call.first) + ", " + QString::number(call.last) + pegs;
    case Routine::Arrange:
    case Routine::GatherPairs: return size + ", " + target;
    case Routine::RingsOff:
    case Routine::RingsOn: return size;
    case Routine::ArrangeRings: return size + ", " + bitsOf(call);
    case Routine::FollowTable:
    case Routine::Resume: break;
    }
    return {};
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

std::string_view functionName(Routine routine) {
    switch (routine) {
    case Routine::Hanoi:
    case Routine::Written: return "hanoi";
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

QString signatureOf(const Wording& wording, const Call& call) {
    return QString::fromUtf8(functionName(call.routine)) + u'(' + argumentsOf(wording, call) + u')';
}

Phrase labelOf(const Wording& wording, const Call& call) {
    if (call.last == 0 && call.routine != Routine::Written)
        return Phrase::tr("nothing to move");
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
