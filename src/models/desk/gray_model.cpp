#include "models/desk/gray_model.h"

#include "core/rules/ring_rules.h"
#include "models/desk/desk.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <bit>

namespace hanoi {

GrayModel::GrayModel(Desk& desk) : DeskPane(desk) {
    forms_.role("name", &Form::name)
        .role("digits", &Form::digits)
        .role("markFrom", &Form::markFrom)
        .role("markCount", &Form::markCount);
}

QString GrayModel::showStep(const QString& typed) {
    const auto step = readCount(typed);
    const auto bits = step ? step->toBits() : std::nullopt;
    if (!bits)
        return prose(badMoveNumber(typed, Count::fromBits(bitsUpTo(kMaxSize))));
    const int rings = std::max(wording().variant().size, static_cast<int>(std::bit_width(*bits)));
    // Steps are single moves, whichever way of counting was in use.
    Problem problem = Problem::between({findPuzzle("rings"), rings, 2}, kRingOff, kRingOn);
    if (*bits > stepOfRings(bitsUpTo(rings)))
        problem.goal = Position::ofRings(rings, bitOf(rings));
    emit stepAsked(problem, *step);
    return {};
}

void GrayModel::refresh() {
    if (!wording().board().formsLine)
        return;
    const Position position = desk().position();
    const int count = position.pieceCount();
    const auto along = [count](std::uint64_t bits) {
        return count == 0
                   ? 0
                   : static_cast<double>(stepOfRings(bits)) / static_cast<double>(bitsUpTo(count));
    };
    const std::uint64_t rings = position.ringBits();
    here_ = along(rings);
    goal_ = along(desk().track().goal().ringBits());
    allOn_ = along(bitsUpTo(count));
    const std::uint64_t step = stepOfRings(rings);
    const auto move = desk().track().moveAt(desk().shown().spot());
    const int last = move ? move->lastPiece() : 0;
    const int changed = move ? last - move->piece + 1 : 0;
    positions_ = count < 16 ? 1 << count : 0;

    const auto binary = [count](std::uint64_t bits) {
        return QString::number(bits, 2).rightJustified(count, u'0');
    };
    QString reversed = binary(rings);
    std::ranges::reverse(reversed);
    const QString number = decimal(Count::fromBits(step));
    longest_ = static_cast<int>(std::max(number.size(), reversed.size()));
    forms_.assign({{label(Phrase::tr("From all off")), number, 0, 0},
                   {label(Phrase::tr("Binary")), binary(step), 0, 0},
                   {label(Phrase::tr("Gray code")), binary(rings), count - last, changed},
                   {label(Phrase::tr("Reversed")), reversed, last - changed, changed}});
}

} // namespace hanoi
