#include "models/modes/lessons/splits_pane_model.h"

#include "layout/comparison_plots.h"
#include "text/numbers.h"

namespace hanoi {

SplitsPaneModel::SplitsPaneModel(const lesson::Pane& pane, const Variant& variant,
                                 const Preferences& preferences, BoardPaneModel& board)
    : PaneModel(pane, preferences), variant_(variant), board_(board),
      plot_(preferences, [this] { return plotOfSplits(variant_, chosen_); }) {
    splits_.role("parked", &Split::parked)
        .role("total", &Split::total)
        .role("chosen", &Split::chosen);
}

void SplitsPaneModel::choose(int parked) {
    if (parked < 1 || parked >= variant_.size)
        return;
    chosen_ = parked;
    tried_.insert(parked);
    board_.playSplit(parked);
    update();
}

void SplitsPaneModel::refresh() {
    std::vector<Split> rows;
    complete_ = true;
    for (const Count& total : splitTotals(variant_)) {
        const int parked = static_cast<int>(rows.size()) + 1;
        const bool known = parked <= revealed() || tried_.contains(parked);
        complete_ = complete_ && known;
        rows.push_back({parked, known ? grouped(total) : "?", parked == chosen_});
    }
    splits_.assign(std::move(rows));
    plot_.update();
}

} // namespace hanoi
