#include "paint/tree_painter.h"

#include "paint/lettering.h"

#include <QPainter>
#include <QPainterPath>

namespace hanoi {
namespace {

using Kind = TreeNode::Kind;
using State = TreeNode::State;

QColor edgeColour(State state, const Palette& palette) {
    return state == State::Done     ? palette.good
           : state == State::ToCome ? palette.muted
                                    : palette.accent;
}

QColor faceColour(State state, const Palette& palette) {
    switch (state) {
    case State::Current: return palette.accent;
    case State::Waiting: return palette.accentSoft;
    case State::Done: return palette.goodSoft;
    case State::ToCome: break;
    }
    return palette.card;
}

void paintEdges(QPainter& painter, const TreePicture& picture, bool active, const QPen& pen) {
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const TreeNode& node : picture.nodes) {
        if (node.parent < 0 ||
            active != (node.state == State::Waiting || node.state == State::Current))
            continue;
        const auto curve = edgeTo(picture, node);
        QPainterPath path(curve[0]);
        path.cubicTo(curve[1], curve[2], curve[3]);
        painter.drawPath(path);
    }
}

void paintNode(QPainter& painter, const TreeNode& node, const TreeOptions& options,
               const Palette& palette) {
    const qreal unit = options.labelSize;
    const QRectF& box = node.box;
    const qreal corner = node.kind == Kind::Move ? box.height() * 0.38 : unit * 0.36;
    painter.setPen(QPen(edgeColour(node.state, palette),
                        unit * (node.state == State::Waiting ? 0.13 : 0.07),
                        node.kind == Kind::Gap ? Qt::DashLine : Qt::SolidLine));
    if (node.kind == Kind::Folded) {
        painter.setBrush(palette.card);
        painter.drawRoundedRect(box.adjusted(unit * 0.18, 0, -unit * 0.18, unit * 0.23), corner,
                                corner);
    }
    painter.setBrush(faceColour(node.state, palette));
    painter.drawRoundedRect(box, corner, corner);

    const bool current = node.state == State::Current;
    const QRectF label = box.translated(0, node.detail.isEmpty() ? 0 : -options.detailSize * 0.62);
    if (node.label.isEmpty()) {
        const qreal y = label.center().y() + unit * 0.62;
        painter.setPen(QPen(palette.strongLine, unit * 0.05));
        painter.drawLine(QLineF(box.left() + unit / 2, y, box.right() - unit / 2, y));
    }
    paintText(painter, label, node.label,
              {unit, node.state != State::ToCome, current ? palette.card : palette.ink});
    paintText(painter, box.translated(0, unit * 0.64), node.detail,
              {options.detailSize, false, current ? palette.card : palette.muted});
    if (node.state != State::ToCome)
        paintStateBadge(painter, box.topLeft() + QPointF(unit * 0.2, unit * 0.05), unit * 0.46,
                        node.state, palette);
}

} // namespace

void paintStateBadge(QPainter& painter, QPointF centre, qreal radius, State state,
                     const Palette& palette) {
    painter.save();
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(palette.card, 0.14));
    painter.setBrush(edgeColour(state, palette));
    painter.drawEllipse(QPointF(), 1.0, 1.0);
    painter.setPen(QPen(palette.card, 0.22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(palette.card);
    if (state == State::Done) {
        painter.drawPolyline(QPolygonF({{-0.42, 0.02}, {-0.12, 0.34}, {0.42, -0.3}}));
    } else if (state == State::Waiting) {
        for (const qreal x : {-0.23, 0.23})
            painter.drawLine(QLineF(x, -0.36, x, 0.36));
    } else {
        painter.drawPolygon(QPolygonF({{-0.2, -0.33}, {0.36, 0}, {-0.2, 0.33}}));
    }
    painter.restore();
}

void paintTree(QPainter& painter, const TreePicture& picture, const TreeOptions& options,
               const Palette& palette) {
    painter.save();
    if (!picture.isList) {
        paintEdges(painter, picture, false,
                   QPen(palette.strongLine.darker(120), options.labelSize * 0.08));
        paintEdges(painter, picture, true, QPen(palette.accent, options.labelSize * 0.2));
    }
    for (const TreeNode& node : picture.nodes)
        paintNode(painter, node, options, palette);
    painter.restore();
}

} // namespace hanoi
