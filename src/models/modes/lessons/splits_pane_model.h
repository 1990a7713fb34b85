#pragma once

#include "models/modes/lessons/board_pane_model.h"

#include <set>

namespace hanoi {

// The total for each number of discs that could be parked first. Trying one plays it on the board.
class SplitsPaneModel : public hanoi::PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lesson's stage owns it")
    Q_PROPERTY(QAbstractItemModel* splits READ splits CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* plot READ plot CONSTANT)
    Q_PROPERTY(bool complete READ complete NOTIFY completeChanged)

public:
    SplitsPaneModel(const lesson::Pane& pane, const Variant& variant,
                    const Preferences& preferences, BoardPaneModel& board);

    QAbstractItemModel* splits() { return &splits_; }
    PlotModel* plot() { return &plot_; }
    Q_INVOKABLE void choose(int parked);

    bool complete() const { return complete_; }

signals:
    void completeChanged();

protected:
    void refresh() override;

private:
    struct Split {
        int parked;
        QString total;
        bool chosen;
    };

    Variant variant_;
    BoardPaneModel& board_;
    std::set<int> tried_;
    int chosen_ = 0;
    bool complete_ = false;
    RowModel<Split> splits_;
    PlotModel plot_;
};

} // namespace hanoi
