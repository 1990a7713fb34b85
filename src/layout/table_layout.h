#pragma once

#include <QRectF>
#include <QStringList>
#include <functional>
#include <vector>

namespace hanoi {

// The size of a text in type of this many pixels, when it is wrapped at this width.
using TextMeasure = std::function<QSizeF(const QString& text, int em, qreal width)>;

struct TablePicture {
    int em = 1;
    std::vector<QRectF> cells; // Row by row.
    qreal height = 0;          // More than the area's if the table has to scroll.
};

// The room that a cell keeps free at each side of its text, in ems.
inline constexpr qreal kCellPadding = 0.3;

// Sets the table in the first of these type sizes at which it fits, wrapping its cells. It is never
// set smaller than the last.
TablePicture layOutTable(const std::vector<QStringList>& rows, QSizeF area,
                         const std::vector<int>& sizes, const TextMeasure& measure);

} // namespace hanoi
