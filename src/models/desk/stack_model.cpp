#include "models/desk/stack_model.h"

#include "text/call_text.h"
#include "text/narration.h"

namespace hanoi {

StackModel::StackModel(Session& session, Preferences& preferences)
    : DeskPart(session, preferences) {
    frames_.role("signature", &Row::signature).role("activity", &Row::activity);
}

void StackModel::refresh(Change /*change*/) {
    std::vector<Row> rows;
    if (const auto& cursor = session().replay().cursor()) {
        const Wording words = wording();
        for (const Frame& frame : cursor->stack())
            rows.push_back({signatureOf(words, frame.node->call), brief(activityOf(words, frame))});
    }
    std::ranges::reverse(rows);
    frames_.assign(std::move(rows));
}

} // namespace hanoi
