#include "models/modes/lessons/table_pane_model.h"

#include "layout/table_layout.h"
#include "theme/fonts.h"

#include <QFontMetricsF>

namespace hanoi {
namespace {

QSizeF cellTextSize(const QString& text, int em, qreal width) {
    const QFontMetricsF metrics(interfaceFont(em, true));
    const QSizeF size = metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).size();
    return {size.width(), std::max(1.0, std::round(size.height() / metrics.height())) *
                              TablePaneModel::kLineHeight * em};
}

} // namespace

TablePaneModel::TablePaneModel(const lesson::Pane& pane, const Preferences& preferences,
                               const Records& records)
    : PaneModel(pane, preferences), records_(records) {
    cells_.role("words", &Cell::text)
        .role("box", &Cell::box)
        .role("heading", &Cell::heading)
        .role("hidden", &Cell::hidden)
        .role("next", &Cell::next)
        .role("fresh", &Cell::fresh);
}

std::vector<std::vector<lesson::Cell>> recordRows(const lesson::Pane& pane, const Records& records,
                                                  const Phrase& missing) {
    std::vector<std::vector<lesson::Cell>> rows{
        {{Phrase::tr("Size", "of a game")}, {Phrase::tr("Our best")}}};
    for (const int size : pane.sizes) {
        const auto games = records.find(size);
        rows.push_back(
            {{size}, {games == records.end() ? missing : std::ranges::min(games->second)}});
    }
    return rows;
}

void TablePaneModel::refresh() {
    const bool isRecord = pane().kind == lesson::PaneKind::Record;
    const auto rows = isRecord ? recordRows(pane(), records_, QString("…")) : pane().rows;
    if (area_.isEmpty())
        return;

    // Hidden cells count too, so that nothing shifts as they show.
    std::vector<QStringList> texts;
    for (const auto& row : rows) {
        texts.emplace_back();
        for (const lesson::Cell& cell : row)
            texts.back().append(prose(cell.text));
    }
    std::vector<int> sizes;
    for (const qreal growth : {1.9, 1.6, 1.38, 1.25, 1.12, 1.0})
        sizes.push_back(qRound(leastEm_ * growth));
    table_ = layOutTable(texts, area_, sizes, cellTextSize);

    std::vector<Cell> cells;
    int index = 0;
    for (const auto& row : rows) {
        for (const lesson::Cell& cell : row) {
            const bool hidden = cell.hidden && index >= revealed();
            cells.push_back({hidden ? "?" : prose(cell.text), table_.cells[cells.size()],
                             &row == &rows.front() && (isRecord || pane().headed), hidden,
                             hidden && index == revealed(), cell.hidden && isFresh(index)});
            index += cell.hidden ? 1 : 0;
        }
    }
    cells_.assign(std::move(cells));
}

} // namespace hanoi
