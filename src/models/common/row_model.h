#pragma once

#include <QAbstractListModel>
#include <vector>

namespace hanoi {

// A list model over plain rows. It compares new rows with the old and never resets, because a
// reset would rebuild the delegates and end their animations.
class RowModelBase : public QAbstractListModel {
public:
    int rowCount(const QModelIndex& parent = {}) const override;
    QHash<int, QByteArray> roleNames() const override;

protected:
    // Announces a change to `count` rows around `store`, which makes it. `changedRoles` is asked
    // beforehand about each row that stays.
    void update(int count, const std::function<QList<int>(int row)>& changedRoles,
                const std::function<void()>& store);

    QList<QByteArray> names_;

private:
    int count_ = 0;
};

template <class Row> class RowModel final : public RowModelBase {
public:
    template <class Value> RowModel& role(const char* name, Value Row::*member) {
        names_.append(name);
        roles_.push_back({[member](const Row& row) { return QVariant::fromValue(row.*member); },
                          [member](const Row& a, const Row& b) { return a.*member == b.*member; }});
        return *this;
    }

    const std::vector<Row>& rows() const { return rows_; }

    void assign(std::vector<Row> rows) {
        const auto changedRoles = [&](int row) {
            QList<int> changed;
            for (std::size_t role = 0; role < roles_.size(); ++role) {
                if (!roles_[role].same(rows_[row], rows[row]))
                    changed.append(Qt::UserRole + static_cast<int>(role));
            }
            return changed;
        };
        update(static_cast<int>(rows.size()), changedRoles, [&] { rows_ = std::move(rows); });
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const auto column = static_cast<std::size_t>(role - Qt::UserRole);
        if (static_cast<std::size_t>(index.row()) >= rows_.size() || column >= roles_.size())
            return {};
        return roles_[column].get(rows_[index.row()]);
    }

private:
    struct Role {
        std::function<QVariant(const Row&)> get;
        std::function<bool(const Row&, const Row&)> same;
    };

    std::vector<Role> roles_;
    std::vector<Row> rows_;
};

} // namespace hanoi
