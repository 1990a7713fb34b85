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
           : state == State::ToCome ? palette.strongLine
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

bool isOnPath(const TreeNode& node) {
    return node.state == State::Waiting || node.state == State::Current;
}

// The node's discs as a small pile, or its rings as a short chain, in their own colours.
void paintPile(QPainter& painter, const QRectF& room, const TreeNode& node, bool ofRings,
               const Palette& palette) {
    const int count = std::min(node.largest - node.smallest + 1, ofRings ? 4 : 8);
    const qreal line = room.width() * 0.025;
    for (int index = 0; index < count; ++index) {
        const QColor colour = discColour(node.largest - index);
        if (ofRings) {
            const qreal radius = std::min(room.height() * 0.42, room.width() / (1.1 * count + 1.2));
            const QPointF centre =
                room.center() + QPointF(1.1 * radius * ((count - 1) / 2.0 - index), 0);
            painter.setBrush(Qt::NoBrush);
            painter.setPen(QPen(palette.discInk, radius * 0.42 + line));
            painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
            painter.setPen(QPen(colour, radius * 0.42));
            painter.drawEllipse(centre, radius * 0.85, radius * 0.85);
            continue;
        }
        const qreal height = std::min(room.height() / count, room.width() * 0.26);
        const int steps = std::max(count, 3);
        const qreal width = room.width() * (0.45 + 0.55 * (count - 1 - index) / (steps - 1));
        const qreal bottom = room.center().y() + height * (count / 2.0 - index);
        painter.setPen(QPen(colour.darker(190), line));
        painter.setBrush(colour);
        painter.drawRoundedRect(
            QRectF(room.center().x() - width / 2, bottom - height, width, height), height / 2,
            height / 2);
    }
}

// It is hollow until its call is made, and ringed while that is under way.
void paintDot(QPainter& painter, const TreeNode& node, const Palette& palette) {
    const QColor colour = discColour(node.largest);
    const qreal radius = node.box.width() / 2;
    const qreal rim = radius * (isOnPath(node) ? 0.45 : 0.16);
    painter.setPen(QPen(edgeColour(node.state, palette), rim));
    painter.setBrush(colour);
    painter.drawEllipse(node.box.center(), radius - rim / 2, radius - rim / 2);
    if (node.state == State::ToCome || node.state == State::Current) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(node.state == State::Current ? palette.accent : palette.card);
        painter.drawEllipse(node.box.center(), radius * 0.4, radius * 0.4);
    }
}

void paintFace(QPainter& painter, const TreeNode& node, const Palette& palette) {
    const qreal unit = node.textSize;
    const qreal corner = unit * (node.kind == Kind::Move ? 0.7 : 0.36);
    painter.setPen(QPen(edgeColour(node.state, palette),
                        unit * (node.state == State::Waiting ? 0.11 : 0.07),
                        node.kind == Kind::Gap ? Qt::DashLine : Qt::SolidLine));
    if (node.kind == Kind::Folded) {
        painter.setBrush(palette.card);
        painter.drawRoundedRect(node.box.adjusted(unit * 0.18, 0, -unit * 0.18, unit * 0.23),
                                corner, corner);
    }
    painter.setBrush(faceColour(node.state, palette));
    painter.drawRoundedRect(node.box, corner, corner);
}

} // namespace

QRectF treeNodeBounds(const TreeNode& node) {
    const qreal reach = node.form == TreeNode::Form::Dot ? 1 : node.textSize * 0.35;
    return node.box.adjusted(-reach, -reach, reach, reach);
}

QRectF treeEdgeBounds(const TreePicture& picture, const TreeNode& node,
                      const TreeOptions& options) {
    const auto curve = edgeTo(picture, node);
    const qreal reach = options.labelSize * 0.1 + 1;
    return QRectF(curve.front(), curve.back()).normalized().adjusted(-reach, -reach, reach, reach);
}

void paintTreeEdge(QPainter& painter, const std::array<QPointF, 4>& curve, const TreeNode& node,
                   const TreeOptions& options, const Palette& palette) {
    QPainterPath path(curve[0]);
    path.cubicTo(curve[1], curve[2], curve[3]);
    painter.strokePath(path, QPen(edgeColour(node.state, palette),
                                  options.labelSize * (isOnPath(node) ? 0.18 : 0.075),
                                  Qt::SolidLine, Qt::FlatCap));
}

void paintTreeNode(QPainter& painter, const TreeNode& node, const TreeOptions& options,
                   const Palette& palette) {
    using enum TreeNode::Form;
    if (node.form == Dot) {
        paintDot(painter, node, palette);
        return;
    }
    paintFace(painter, node, palette);
    const qreal unit = node.textSize;
    const bool ofRings = options.wording.board().movesNamePiece;
    QRectF words = node.box;
    if (node.largest > 0 && node.form == Tall) {
        paintPile(
            painter,
            {words.center().x() - 0.8 * unit, words.top() + 0.18 * unit, 1.6 * unit, 0.72 * unit},
            node, ofRings, palette);
        words.setTop(words.top() + 0.8 * unit);
    } else if (node.largest > 0 && !node.label.isEmpty()) {
        // On a line to write on, the pile would give the answer away.
        paintPile(
            painter,
            {words.left() + 0.28 * unit, words.center().y() - 0.6 * unit, 1.3 * unit, 1.2 * unit},
            node, ofRings, palette);
        words.setLeft(words.left() + TreeOptions::pileWidth(unit));
    }

    const bool current = node.state == State::Current;
    const QString detail = node.form == Card ? node.detail : QString();
    const QRectF label = words.translated(0, detail.isEmpty() ? 0 : -options.detailSize * 0.58);
    if (node.label.isEmpty()) {
        const qreal y = label.center().y() + unit * 0.58;
        painter.setPen(QPen(palette.strongLine, unit * 0.05));
        painter.drawLine(QLineF(words.left() + unit / 2, y, words.right() - unit / 2, y));
    }
    paintText(painter, label, node.form == Card ? node.label : node.shortLabel,
              {unit, true, current ? palette.card : palette.ink});
    paintText(painter, words.translated(0, unit * 0.58), detail,
              {options.detailSize, false, current ? palette.card : palette.muted});
    if (node.state != State::ToCome)
        paintStateBadge(painter, node.box.topLeft() + QPointF(unit * 0.12, unit * 0.08),
                        unit * 0.36, node.state, palette);
}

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
    for (const bool onPath : {false, true}) {
        for (const TreeNode& node : picture.nodes) {
            if (!picture.isList && node.parent >= 0 && isOnPath(node) == onPath)
                paintTreeEdge(painter, edgeTo(picture, node), node, options, palette);
        }
    }
    for (const TreeNode& node : picture.nodes)
        paintTreeNode(painter, node, options, palette);
    painter.restore();
}

} // namespace hanoi
