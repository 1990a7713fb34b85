#include "paint/review_painter.h"

#include "paint/lettering.h"
#include "paint/tree_painter.h"
#include "paint/tree_pieces.h"
#include "text/numbers.h"

#include <QPainter>
#include <QPainterPath>

namespace hanoi {

void paintReview(QPainter& painter, const ReviewPicture& picture, const QList<int>& sizes,
                 const std::vector<Count>& wasted, const Palette& palette) {
    const qreal unit = picture.unit;
    const qreal bead = 0.3 * unit;
    paintTree(painter, picture.tree, palette);
    painter.setPen(QPen(palette.strongLine, 0.1 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(picture.line);
    painter.setPen(QPen(palette.good, 0.3 * unit, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(picture.followed);

    qreal labelsEnd = 0;
    for (const Bypass& bypass : picture.bypasses) {
        const Leg& leg = bypass.leg;
        const Count extra = wasted[leg.last] - wasted[leg.first];
        const QColor colour = extra > 0 ? palette.warning : palette.good;
        QPainterPath path(bypass.curve[0]);
        path.cubicTo(bypass.curve[1], bypass.curve[2], bypass.curve[3]);
        painter.strokePath(path, QPen(colour, 0.2 * unit, Qt::SolidLine, Qt::RoundCap));
        if ((leg.last - leg.first) * 2.2 * bead < path.length()) {
            for (int made = leg.first + 1; made < leg.last + (leg.to ? 0 : 1); ++made)
                paintBeads(painter, {sizes[made - 1]}, bypass.pointAfter(made), unit, bead);
        }
        const TextStyle style{unit, true, colour};
        const QString label =
            extra > 0 ? u'+' + roughly(extra).brief(Language::English) : QString();
        const QRectF bounds = path.boundingRect();
        const qreal width = style.widthOf(label);
        if (const qreal left = std::max(0.0, bounds.center().x() - width / 2); left >= labelsEnd) {
            paintText(painter, {left, bounds.bottom() + bead, width, 1.1 * unit}, label, style);
            labelsEnd = left + width + 0.3 * unit;
        }
    }
    paintBeads(painter, picture.tree.beads, QPointF(picture.tree.xOfMove(1), picture.line.y1()),
               picture.tree.movePitch, bead);
}

} // namespace hanoi
