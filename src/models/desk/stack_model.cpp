#include "models/desk/stack_model.h"

#include "models/desk/desk.h"
#include "text/call_text.h"
#include "text/narration.h"

namespace hanoi {

StackModel::StackModel(Desk& desk) : DeskPane(desk) {
    frames_.role("signature", &Row::signature).role("activity", &Row::activity);
}

void StackModel::refresh() {
    std::vector<Row> rows;
    if (const auto& cursor = desk().replay().cursor()) {
        const Wording words = wording();
        for (const Frame& frame : cursor->stack())
            rows.push_back({signatureOf(words, frame.node->call), brief(activityOf(words, frame))});
    }
    constexpr int kActivityColumns = 17;
    columns_ = 0;
    for (const Row& row : rows)
        columns_ = std::max(columns_, static_cast<int>(row.signature.size()) + kActivityColumns);
    std::ranges::reverse(rows);
    frames_.assign(std::move(rows));
}

} // namespace hanoi
