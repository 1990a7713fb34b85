#pragma once

#include "models/desk/desk_pane.h"

namespace hanoi {

// The calls that are under way, the innermost first.
class StackModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* frames READ frames CONSTANT)
    Q_PROPERTY(int columns READ columns NOTIFY columnsChanged)
    Q_PROPERTY(int depth READ depth NOTIFY depthChanged)

public:
    struct Row {
        QString signature;
        QString activity;
    };

    explicit StackModel(Desk& desk);

    RowModel<Row>* frames() { return &frames_; }
    int depth() const { return frames_.rowCount(); }

    int columns() const { return columns_; }

signals:
    void columnsChanged();
    void depthChanged();

protected:
    void refresh() override;

private:
    int columns_ = 0; // That the widest frame needs.
    RowModel<Row> frames_;
};

} // namespace hanoi
