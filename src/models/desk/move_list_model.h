#pragma once

#include "models/desk/desk_pane.h"

namespace hanoi {

// Every recorded move of the desk's game. A row is worded only when a view asks for it.
class MoveListModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)

public:
    explicit MoveListModel(Desk& desk) : DeskPane(desk), rows_(*this) {
        follow(preferences(), &Preferences::twinNumbersChanged);
    }

    QAbstractItemModel* rows() { return &rows_; }

protected:
    void refresh() override;

private:
    class Rows final : public RowModelBase {
    public:
        explicit Rows(const MoveListModel& owner);

        // Any row may read differently now.
        void resize(int count);
        QVariant data(const QModelIndex& index, int role) const override;

    private:
        const MoveListModel& owner_;
    };

    QVariantList describe(int number) const;

    Rows rows_;
};

} // namespace hanoi
