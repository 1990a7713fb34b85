#pragma once

#include "models/common/desk_part.h"
#include "models/common/row_model.h"

namespace hanoi {

// The calls that are under way, the innermost first.
class StackModel : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* frames READ frames CONSTANT)
    Q_PROPERTY(int columns MEMBER columns_ NOTIFY changed)
    Q_PROPERTY(int depth READ depth NOTIFY changed)

public:
    struct Row {
        QString signature;
        QString activity;
    };

    StackModel(Session& session, Preferences& preferences);

    RowModel<Row>* frames() { return &frames_; }
    int depth() const { return frames_.rowCount(); }

protected:
    void refresh(Change change) override;

private:
    int columns_ = 0; // That the widest frame needs.
    RowModel<Row> frames_;
};

} // namespace hanoi
