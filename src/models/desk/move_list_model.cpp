#include "models/desk/move_list_model.h"

namespace hanoi {

MoveListModel::MoveListModel(std::function<Row(int)> describe) : describe_(std::move(describe)) {
    names_ = {"label", "verdict", "tone", "undone"};
}

void MoveListModel::resize(int count) {
    const int kept = std::min(count, rowCount());
    update(
        count, [](int) { return QList<int>(); }, [] {});
    if (kept > 0)
        emit dataChanged(index(0), index(kept - 1));
}

QVariant MoveListModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role < Qt::UserRole)
        return {};
    const Row row = describe_(index.row());
    return QVariantList{row.label, row.verdict, row.tone, row.undone}.value(role - Qt::UserRole);
}

} // namespace hanoi
