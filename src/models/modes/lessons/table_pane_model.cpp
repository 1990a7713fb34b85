#include "models/modes/lessons/table_pane_model.h"

#include "text/numbers.h"
#include "text/scripts.h"
#include "theme/fonts.h"

#include <QFontMetricsF>

namespace hanoi {
namespace {

// A table's cell turns bold as it shows, and a list's line does not.
TextMeasure cellMeasure(const lesson::Pane& pane) {
    return [&pane](const QString& text, int em, qreal width) {
        QFont font = interfaceFont(em, pane.kind != lesson::PaneKind::List);
        if (pane.isCode)
            font.setFamily(codeFamily());
        const QFontMetricsF metrics(font);
        // Four letters of a superscript are about as wide as three of the line.
        QString plain;
        for (const scripts::Run& run : scripts::runsOf(text)) {
            const qsizetype letters = QString(run.text).remove(u' ').size();
            plain += run.level == scripts::Level::Plain ? run.text
                                                        : QString((3 * letters + 3) / 4, u'n');
        }
        const QSizeF size = metrics.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, plain).size();
        const qreal line =
            scripts::hasMarks(text) ? TablePaneModel::kFormulaHeight : TablePaneModel::kLineHeight;
        return QSizeF(size.width(),
                      std::max(1.0, std::round(size.height() / metrics.height())) * line * em);
    };
}

} // namespace

TablePaneModel::TablePaneModel(const lesson::Pane& pane, const Preferences& preferences,
                               ClassRecord& record)
    : PaneModel(pane, preferences), record_(record) {
    cells_.role("words", &Cell::text)
        .role("box", &Cell::box)
        .role("heading", &Cell::heading)
        .role("hidden", &Cell::hidden)
        .role("next", &Cell::next)
        .role("fresh", &Cell::fresh)
        .role("latest", &Cell::latest)
        .role("ours", &Cell::ours)
        .role("tower", &Cell::tower)
        .role("field", &Cell::field);
    follow(record, &ClassRecord::numbersChanged);
}

QString TablePaneModel::give(const QString& name, const QString& typed) {
    constexpr int kLargest = 999'999;
    const auto number = readCount(typed);
    if (!typed.trimmed().isEmpty() && (!number || *number > kLargest))
        return prose(Phrase::tr("Type a whole number up to %1.").with(Count(kLargest)));
    record_.give(name, number);
    return {};
}

QString TablePaneModel::textOf(const lesson::Cell& cell) const {
    if (cell.ours.isEmpty())
        return prose(cell.text);
    const Phrase words = record_.wordsFor(cell.ours);
    return words.isEmpty() ? "…" : prose(words);
}

// Hidden cells count too, so that nothing shifts as they show.
void TablePaneModel::layOut() {
    const bool isList = pane().kind == lesson::PaneKind::List;
    std::vector<QStringList> texts;
    for (const auto& row : pane().rows) {
        texts.emplace_back();
        for (const lesson::Cell& cell : row) {
            // A tower takes the room of so many wide letters, at which no line breaks.
            const QString tower(cell.tower > 0 ? kTowerRoom : 0, u'W');
            texts.back().append(tower + textOf(cell));
        }
    }
    std::vector<int> sizes;
    for (const qreal growth : {2.6, 2.25, 1.9, 1.75, 1.6, 1.5, 1.38, 1.25, 1.12, 1.0})
        sizes.push_back(qRound(leastEm_ * growth));
    // A list is prose, and should not shout over the page's own sentence.
    if (isList)
        sizes.erase(sizes.begin(), sizes.begin() + 2);
    table_ = layOutTable(texts, area_, sizes, cellMeasure(pane()));
    if (!isList)
        return;
    // A list's lines begin at the left, and a short one stays near its claim.
    const qreal lift = pane().claim.isEmpty() ? 0 : std::round(0.6 * table_.cells.front().top());
    for (QRectF& box : table_.cells)
        box.setRect(0, box.top() - lift, area_.width(), box.height());
}

void TablePaneModel::refresh() {
    if (area_.isEmpty())
        return;
    layOut();
    std::vector<Cell> cells;
    int index = 0;
    for (const auto& row : pane().rows) {
        for (const lesson::Cell& cell : row) {
            const bool hidden = cell.hidden && index >= revealed();
            cells.push_back({hidden ? "?" : textOf(cell), table_.cells[cells.size()],
                             &row == &pane().rows.front() && pane().headed, hidden,
                             hidden && isNext(index), cell.hidden && isFresh(index),
                             cell.hidden && index + 1 == revealed(), cell.ours, cell.tower,
                             cell.field});
            index += cell.hidden ? 1 : 0;
        }
    }
    cells_.assign(std::move(cells));
}

} // namespace hanoi
