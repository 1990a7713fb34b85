#pragma once

#include "models/common/actions.h"

namespace hanoi {

// The lines of the F1 sheet for one table of actions: the keys that work at this moment.
class KeyList : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)

public:
    struct Row {
        QString keys;
        QString meaning;
    };

    KeyList(const Preferences& preferences, std::function<const Actions*()> actions);

    RowModel<Row>* rows() { return &rows_; }

protected:
    void refresh() override;

private:
    std::function<const Actions*()> actions_;
    RowModel<Row> rows_;
};

} // namespace hanoi
