#include "text/line_text.h"

#include "text/call_text.h"

namespace hanoi {
namespace {

Phrase callInWords(const Wording& wording, const Call& call) {
    const int n = callSize(wording, call);
    Phrase size = n < 0 ? QString("n = %1").arg(n) : wording.size(n);
    if (!wording.board().hasPegs || call.to == kScattered)
        return size;
    return size + QString(u' ' + (call.from == kScattered ? u'→' + wording.peg(call.to)
                                                          : wording.route(call.from, call.to)));
}

Phrase reckoned(const Wording& wording, const Frame& frame) {
    const Call& call = frame.node->call;
    const auto answer = [&](const QString& about) {
        return (frame.part().reckoning->holds ? Phrase::tr("%1: yes") : Phrase::tr("%1: no"))
            .with(about);
    };
    switch (frame.part().purpose) {
    case Purpose::Straight: return answer(wording.route(call.from, call.to));
    case Purpose::UnderWay:
        return frame.part().reckoning->holds ? Phrase::tr("again", "a loop")
                                             : Phrase::tr("over", "a loop");
    case Purpose::Split: return rangeOf(frame.nextCall());
    case Purpose::Park: return wording.peg(frame.nextCall().to);
    case Purpose::NextHop: return wording.move(frame.node->parts[frame.at + 2].move);
    case Purpose::Key: return bitsOf({.last = call.last - 1, .after = bitOf(call.last - 1)});
    default:
        return answer(call.routine == Routine::FrameStewart
                          ? rangeOf(call)
                          : QString("n = %1").arg(callSize(wording, call)));
    }
}

} // namespace

std::string_view lineOf(const Frame& frame) {
    const Call& call = frame.node->call;
    if (frame.at != Frame::kEntered)
        return frame.part().line;
    return call.written != nullptr ? call.written->head : functionName(call);
}

Phrase workedOut(const Wording& wording, const Frame& frame, bool hasReturned, CodeForm form) {
    if (frame.at == Frame::kEntered)
        return {};
    const Part& part = frame.part();
    if (part.reckoning)
        return reckoned(wording, frame);
    if (part.isMove())
        return wording.move(part.move);
    if (hasReturned)
        return Phrase::tr("returned", "beside a line");
    return form == CodeForm::Words ? callInWords(wording, part.callee->call)
                                   : signatureOf(wording, part.callee->call, form);
}

} // namespace hanoi
