#pragma once

#include "models/common/row_model.h"

namespace hanoi {

// Rows that are worded only when a view asks for them, for lists that may grow long.
class MoveListModel final : public RowModelBase {
public:
    struct Row {
        QString label;
        QString verdict;
        int tone = 0;
        bool undone = false;
    };

    explicit MoveListModel(std::function<Row(int row)> describe);

    // Any row may read differently now.
    void resize(int count);
    QVariant data(const QModelIndex& index, int role) const override;

private:
    std::function<Row(int)> describe_;
};

} // namespace hanoi
