#include "models/common/row_model.h"

namespace hanoi {

int RowModelBase::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : count_;
}

QHash<int, QByteArray> RowModelBase::roleNames() const {
    QHash<int, QByteArray> names;
    for (int role = 0; role < names_.size(); ++role)
        names.insert(Qt::UserRole + role, names_[role]);
    return names;
}

void RowModelBase::update(int count, const std::function<QList<int>(int)>& changedRoles,
                          const std::function<void()>& store) {
    if (count < count_) {
        beginRemoveRows({}, count, count_ - 1);
        count_ = count;
        endRemoveRows();
    }
    std::vector<QList<int>> changes;
    changes.reserve(count_);
    for (int row = 0; row < count_; ++row)
        changes.push_back(changedRoles(row));
    store();
    for (int row = 0; row < count_; ++row) {
        if (!changes[row].isEmpty())
            emit dataChanged(index(row), index(row), changes[row]);
    }
    if (count > count_) {
        beginInsertRows({}, count_, count - 1);
        count_ = count;
        endInsertRows();
    }
}

} // namespace hanoi
