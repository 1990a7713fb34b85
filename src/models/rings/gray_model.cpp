#include "models/rings/gray_model.h"

#include "core/rules/ring_rules.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <bit>

namespace hanoi {

GrayModel::GrayModel(Session& session, Preferences& preferences) : DeskPart(session, preferences) {
    forms_.role("name", &Form::name)
        .role("digits", &Form::digits)
        .role("markFrom", &Form::markFrom)
        .role("markCount", &Form::markCount);
}

double GrayModel::along(std::uint64_t rings) const {
    return count_ == 0
               ? 0
               : static_cast<double>(stepOfRings(rings)) / static_cast<double>(bitsUpTo(count_));
}

double GrayModel::goal() const {
    return wording().isRings() ? along(session().goal().ringBits()) : 0;
}

std::optional<Move> GrayModel::lastMove() const {
    if (!isPlay())
        return session().replay().cursor() ? session().replay().cursor()->lastMove() : std::nullopt;
    const Attempt& attempt = session().game().attempt();
    return attempt.movesMade() > 0 ? std::optional(attempt.move(attempt.movesMade()))
                                   : std::nullopt;
}

QString GrayModel::showStep(const QString& typed) {
    const auto step = readCount(typed);
    const auto bits = step ? step->toBits() : std::nullopt;
    if (!bits)
        return prose(badMoveNumber(typed, Count::fromBits(bitsUpTo(kMaxSize))));
    const int rings = std::max(count_, static_cast<int>(std::bit_width(*bits)));
    // Steps are single moves, whichever way of counting was in use.
    Problem problem = Problem::between({findPuzzle("rings"), rings, 2}, kRingOff, kRingOn);
    if (*bits > stepOfRings(bitsUpTo(rings)))
        problem.goal = Position::ofRings(rings, bitOf(rings));
    session().setProblem(problem);
    session().setActivity(Activity::Watch);
    session().replay().seek(*step);
    return {};
}

void GrayModel::refresh(Change /*change*/) {
    if (!wording().isRings())
        return;
    const Position position = session().position();
    count_ = position.pieceCount();
    rings_ = position.ringBits();
    const std::uint64_t step = stepOfRings(rings_);
    const auto move = lastMove();
    const int last = move ? move->lastPiece() : 0;
    const int changed = move ? last - move->piece + 1 : 0;
    const std::uint64_t before = rings_ ^ bitsUpTo(last) ^ bitsUpTo(last - changed);
    heading_ = !move ? 0 : step > stepOfRings(before) ? 1 : -1;

    const auto binary = [this](std::uint64_t bits) {
        return QString::number(bits, 2).rightJustified(count_, u'0');
    };
    QString reversed = binary(rings_);
    std::ranges::reverse(reversed);
    const QString number = decimal(Count::fromBits(step));
    longest_ = static_cast<int>(std::max(number.size(), reversed.size()));
    forms_.assign({{brief(Phrase::tr("From all off")), number, 0, 0},
                   {brief(Phrase::tr("Binary")), binary(step), 0, 0},
                   {brief(Phrase::tr("Gray code")), binary(rings_), count_ - last, changed},
                   {brief(Phrase::tr("Reversed")), reversed, last - changed, changed}});
}

} // namespace hanoi
