#include "models/modes/lessons/table_pane_model.h"

#include "theme/fonts.h"

#include <QFontMetricsF>

namespace hanoi {
namespace {

QSizeF emsOf(const QString& text) {
    constexpr int kEm = 100;
    QFont font = interfaceFont(1);
    font.setPixelSize(kEm);
    font.setBold(true);
    const QFontMetricsF metrics(font);
    QSizeF size(1.6, 0.3);
    for (const QString& line : text.split(u'\n'))
        size = {std::max(size.width(), metrics.horizontalAdvance(line) / kEm + 0.7),
                size.height() + 1.2};
    return size;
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
    // Hidden cells count too, so that nothing shifts as they show.
    std::vector<qreal> widths(rows.front().size());
    std::vector<qreal> heights(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const QSizeF size = emsOf(rows[row][column].text.prose(language()));
            widths[column] = std::max(widths[column], size.width());
            heights[row] = std::max(heights[row], size.height());
        }
    }
    std::vector<Cell> cells;
    int index = 0;
    depth_ = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        span_ = 0;
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const lesson::Cell& cell = rows[row][column];
            const bool hidden = cell.hidden && index >= revealed();
            cells.push_back({hidden ? "?" : cell.text.prose(language()),
                             QRectF(span_, depth_, widths[column], heights[row]),
                             row == 0 && (isRecord || pane().headed), hidden,
                             hidden && index == revealed(), cell.hidden && isFresh(index)});
            index += cell.hidden ? 1 : 0;
            span_ += widths[column];
        }
        depth_ += heights[row];
    }
    cells_.assign(std::move(cells));
}

} // namespace hanoi
