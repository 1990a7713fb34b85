#include "models/modes/lessons/bars_pane_model.h"

namespace hanoi {

BarsPaneModel::BarsPaneModel(const lesson::Pane& pane, const Preferences& preferences)
    : PaneModel(pane, preferences) {
    bars_.role("label", &Bar::label)
        .role("amount", &Bar::amount)
        .role("share", &Bar::share)
        .role("pictures", &Bar::pictures)
        .role("hidden", &Bar::hidden)
        .role("fresh", &Bar::fresh)
        .role("field", &Bar::field);
}

void BarsPaneModel::refresh() {
    std::vector<Bar> rows;
    double largest = 1;
    int index = 0;
    for (const lesson::Bar& bar : pane().bars) {
        const bool hidden = bar.hidden && index >= revealed();
        const double value = hidden ? 0 : bar.value.toDouble();
        largest = std::max(largest, value);
        rows.push_back({titled(bar.label), hidden ? "?" : titled(bar.text), value,
                        value / pane().bars.front().value.toDouble(), hidden,
                        bar.hidden && isFresh(index), bar.field});
        index += bar.hidden ? 1 : 0;
    }
    for (Bar& row : rows)
        row.share /= largest;
    bars_.assign(std::move(rows));
}

} // namespace hanoi
