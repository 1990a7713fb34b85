#include "models/desk/stack_model.h"

#include "models/desk/desk.h"
#include "models/desk/role_markup.h"
#include "text/call_text.h"
#include "text/narration.h"

namespace hanoi {

StackModel::StackModel(Desk& desk) : DeskPane(desk) {
    frames_.role("signature", &Row::signature)
        .role("styled", &Row::styled)
        .role("activity", &Row::activity);
    follow(preferences(), &Preferences::themeChanged);
}

StackModel::Row StackModel::rowOf(const Frame& frame) const {
    const Wording words = wording();
    const Call& call = frame.node->call;
    const QString signature = signatureOf(words, call);
    QString spares;
    for (const int peg : call.sparePegs())
        spares += words.peg(peg);
    const auto name = [&](int peg) {
        return peg == kScattered || !words.board().hasPegs ? QString() : words.peg(peg);
    };
    return {signature,
            withPegColours(signature, name(call.from), spares, name(call.to),
                           paletteOf(preferences().scheme())),
            titled(activityOf(words, frame))};
}

void StackModel::refresh() {
    const auto& cursor = desk().replay().cursor();
    // The type keeps its size through a replay, so the width that it allows for only ever grows.
    if (const std::pair shown{cursor ? cursor->recursion() : nullptr, language()};
        std::exchange(measured_, shown) != shown)
        callColumns_ = 0;
    activityColumns_ = columnsOf(titled(Phrase::tr("waits for call %1").with(2))) + 1;
    deepest_ = cursor ? cursor->recursion()->root().height : 0;
    std::vector<Row> rows;
    for (const Frame& frame : cursor ? std::span(cursor->stack()) : std::span<const Frame>()) {
        rows.push_back(rowOf(frame));
        callColumns_ = std::max(callColumns_, columnsOf(rows.back().signature));
    }
    frames_.assign(std::move(rows));
}

} // namespace hanoi
