#include "models/desk/move_list_model.h"

#include "models/desk/desk.h"
#include "session/commentary.h"
#include "text/numbers.h"
#include "theme/palette.h"

namespace hanoi {

MoveListModel::Rows::Rows(const MoveListModel& owner) : owner_(owner) {
    names_ = {"label", "verdict", "tone", "undone", "piece", "colour", "route", "extra"};
}

void MoveListModel::Rows::resize(int count) {
    const int kept = std::min(count, rowCount());
    update(
        count, [](int) { return QList<int>(); }, [] {});
    if (kept > 0)
        emit dataChanged(index(0), index(kept - 1));
}

QVariant MoveListModel::Rows::data(const QModelIndex& index, int role) const {
    return index.isValid() ? owner_.describe(index.row() + 1).value(role - Qt::UserRole)
                           : QVariant();
}

QVariantList MoveListModel::describe(int number) const {
    const Game* game = desk().game();
    if (game == nullptr || number > game->attempt().movesRecorded())
        return {QString(), QString(), int{Tone::Neutral}, false,
                QString(), QColor(),  QString(),          QString()};
    const Wording words = wording();
    const Move move = game->attempt().move(number);
    const Remark verdict = desk().showsJudging() ? verdictOn(game->attempt(), number) : Remark();
    const Phrase named = words.board().movesNamePiece
                             ? words.move(move)
                             : words.piece(move.piece) + QString(' ') + words.move(move);
    const bool numbered =
        words.variant().puzzle->twins != Twins::Interchangeable || preferences().twinNumbers();
    const QString extra = verdict.tone == Tone::Warning
                              ? u'+' + brief(roughly(game->attempt().costOf(number).value_or(0)))
                              : QString();
    return {label(named),
            label(verdict.text),
            int{verdict.tone},
            number > game->movesMade(),
            numbered ? QString::number(move.piece) : QString(),
            discColour(words.variant().puzzle->sizeOf(move.piece)),
            move.paired ? brief(words.move(move)) : compact(words.move(move)),
            extra};
}

void MoveListModel::refresh() {
    rows_.resize(desk().game() != nullptr ? desk().game()->attempt().movesRecorded() : 0);
}

} // namespace hanoi
