#include "paint/tree_painter.h"

#include "paint/lettering.h"
#include "paint/tree_pieces.h"

#include <QPainter>
#include <QPainterPath>

namespace hanoi {
namespace {

using Kind = TreeFace::Kind;
using State = TreeFace::State;
using Form = TreeFace::Form;

QColor edgeColour(State state, const Palette& palette) {
    switch (state) {
    case State::Done: return palette.good;
    case State::Returned: return palette.muted;
    case State::ToCome: return palette.strongLine;
    default: return palette.accent;
    }
}

QColor faceColour(const TreeFace& node, const Palette& palette) {
    if (node.wrong)
        return node.state == State::Current ? palette.warning : palette.warningSoft;
    switch (node.state) {
    case State::Current: return palette.accent;
    case State::Waiting: return palette.accentSoft;
    case State::Done: return palette.goodSoft;
    case State::Returned: return palette.page;
    default: return node.kind == Kind::Move ? palette.page : palette.card;
    }
}

// Leaves the painter ready to draw a sign on it, between -1 and 1.
void beginBadge(QPainter& painter, QPointF centre, qreal radius, const QColor& colour,
                const Palette& palette) {
    painter.translate(centre);
    painter.scale(radius, radius);
    painter.setPen(QPen(palette.card, 0.14));
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 1.0, 1.0);
    painter.setPen(QPen(palette.card, 0.22, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(palette.card);
}

void paintWrongBadge(QPainter& painter, QPointF centre, qreal radius, const Palette& palette) {
    painter.save();
    beginBadge(painter, centre, radius, palette.warning, palette);
    for (const qreal x : {-0.38, 0.38})
        painter.drawLine(QLineF(x, -0.38, -x, 0.38));
    painter.restore();
}

// It is hollow until its call is made, and ringed while that is under way.
void paintDot(QPainter& painter, const TreeFace& node, const Palette& palette) {
    const QPointF centre = node.box.center();
    const qreal radius = node.box.width() / 2;
    const auto fill = [&](const QColor& colour, qreal share) {
        painter.setBrush(colour);
        painter.drawEllipse(centre, radius * share, radius * share);
    };
    const bool made = node.state != State::ToCome && node.state != State::Next;
    const bool ringed = node.isOnStack() || node.state == State::Next;
    painter.setPen(Qt::NoPen);
    fill(edgeColour(node.state, palette), node.state == State::Current ? 1.45 : ringed ? 1.15 : 1);
    if (node.state == State::Current)
        fill(palette.card, 0.85);
    fill(node.pileCount() > 0 ? discColour(node.largest) : palette.line,
         node.state == State::Current ? 0.65
         : made || ringed             ? 0.76
                                      : 0.9);
    if (!made)
        fill(palette.card, 0.52);
    if (node.wrong)
        paintWrongBadge(painter, centre, 0.65 * node.textSize, palette);
}

void paintFrame(QPainter& painter, const TreeFace& node, const Palette& palette) {
    const qreal unit = node.textSize;
    const bool heavy = node.wrong || node.state == State::Waiting || node.state == State::Next;
    painter.setPen(QPen(node.wrong ? palette.warning : edgeColour(node.state, palette),
                        unit * (heavy ? 0.1 : 0.065),
                        node.kind == Kind::Gap ? Qt::DotLine : Qt::SolidLine));
    // Only a call has a frame.
    if (node.kind == Kind::Move)
        painter.setPen(Qt::NoPen);
    const qreal corner = node.kind == Kind::Move ? node.box.height() / 2 : unit * 0.36;
    if (node.kind == Kind::Folded) {
        painter.setBrush(palette.card);
        painter.drawRoundedRect(node.box.adjusted(unit * 0.18, 0, -unit * 0.18, unit * 0.23),
                                corner, corner);
    }
    painter.setBrush(faceColour(node, palette));
    painter.drawRoundedRect(node.box, corner, corner);
}

// Returns what is left of the box for the words.
QRectF paintPileOf(QPainter& painter, const TreeFace& node, const Palette& palette) {
    const qreal unit = node.textSize;
    const QRectF& box = node.box;
    if (node.pileCount() == 0)
        return box;
    if (node.kind == Kind::Gap) {
        paintPile(
            painter,
            {box.left() + 0.3 * unit, box.bottom() - unit, box.width() - 0.6 * unit, 0.65 * unit},
            node, palette);
        return box.adjusted(0, 0, 0, -0.9 * unit);
    }
    if (node.form == Form::Tall) {
        const qreal height = std::min(box.height() - 1.42 * unit, 0.8 * unit);
        paintPile(painter,
                  {box.center().x() - 0.7 * unit, box.top() + 0.2 * unit, 1.4 * unit, height}, node,
                  palette);
        return box.adjusted(0, height + 0.08 * unit, 0, 0);
    }
    const qreal height = std::min(box.height() - 0.4 * unit, 1.6 * unit);
    paintPile(painter,
              {box.left() + 0.28 * unit, box.center().y() - height / 2, 1.3 * unit, height}, node,
              palette);
    return box.adjusted(node.pileWidth(unit), 0, 0, 0);
}

void paintWords(QPainter& painter, QRectF room, const TreeFace& node, const Palette& palette) {
    const qreal unit = node.textSize;
    const bool current = node.state == State::Current;
    const TextStyle small{node.detailSize, false, current ? palette.card : palette.muted};
    if (!node.detail.isEmpty() && node.form == Form::Card) {
        const qreal top = room.bottom() - 0.2 * unit - 1.15 * node.detailSize;
        paintText(painter, {room.left(), top, room.width(), 1.15 * node.detailSize}, node.detail,
                  small);
        room.setBottom(top + 0.1 * unit);
        room.setTop(room.top() + 0.1 * unit);
    } else if (!node.detail.isEmpty()) {
        paintText(painter, room.adjusted(0.3 * unit, 0, 0, 0), node.detail, small, Qt::AlignLeft);
        room.setLeft(room.left() + small.widthOf(node.detail) + 0.3 * unit);
    }
    if (node.label.isEmpty()) {
        const qreal y = room.bottom() - unit * 0.3;
        painter.setPen(QPen(palette.strongLine, unit * 0.05));
        painter.drawLine(QLineF(room.left() + unit / 3, y, room.right() - unit / 3, y));
    }
    paintText(painter, room, node.label, {unit, true, current ? palette.card : palette.ink});
}

QPainterPath pathAlong(const Cubic& curve) {
    QPainterPath path(curve[0]);
    path.cubicTo(curve[1], curve[2], curve[3]);
    return path;
}

} // namespace

QRectF treeNodeBounds(const TreeFace& node) {
    const qreal reach = node.wrong               ? 0.7 * node.textSize
                        : node.form == Form::Dot ? 0.25 * node.box.width() + 1
                                                 : 0.3 * node.textSize;
    return node.box.adjusted(-reach, -reach, reach, reach);
}

QRectF treeLinesBounds(const TreeLines& lines) {
    QRectF bounds;
    const qreal reach = lines.unit * 0.1 + 1;
    const auto include = [&](QPointF from, QPointF to) {
        bounds |= QRectF(from, to).normalized().adjusted(-reach, -reach, reach, reach);
    };
    if (lines.edge)
        include(lines.edge->front(), lines.edge->back());
    for (const Cubic& stem : lines.stems)
        include(stem.front(), {stem.back().x(), lines.stemsEnd});
    return bounds;
}

void paintTreeLines(QPainter& painter, const TreeLines& lines, State state,
                    const Palette& palette) {
    const bool heavy = state == State::Waiting || state == State::Current;
    const bool coming = state == State::Next;
    QPen pen(edgeColour(state, palette),
             lines.unit * (heavy    ? 0.19
                           : coming ? 0.13
                                    : 0.075),
             Qt::SolidLine, Qt::FlatCap);
    if (coming)
        pen.setDashPattern({1.6, 1.1});
    if (lines.edge)
        painter.strokePath(pathAlong(*lines.edge), pen);
    for (const Cubic& stem : lines.stems) {
        QPainterPath path = pathAlong(stem);
        path.lineTo(stem.back().x(), lines.stemsEnd);
        painter.strokePath(path,
                           QPen(palette.accent, lines.unit * 0.06, Qt::SolidLine, Qt::FlatCap));
    }
}

void paintTreeNode(QPainter& painter, const TreeFace& node, const Palette& palette) {
    if (node.form == Form::Dot) {
        paintDot(painter, node, palette);
        return;
    }
    paintFrame(painter, node, palette);
    paintWords(painter, paintPileOf(painter, node, palette), node, palette);
    const qreal unit = node.textSize;
    const QPointF corner = node.box.topLeft() + QPointF(unit * 0.14, unit * 0.12);
    if (node.wrong)
        paintWrongBadge(painter, corner, unit * 0.55, palette);
    else if (node.kind != Kind::Gap && node.state != State::ToCome && node.state != State::Next)
        paintStateBadge(painter, corner, unit * 0.36, node.state, palette);
}

void paintStateBadge(QPainter& painter, QPointF centre, qreal radius, State state,
                     const Palette& palette) {
    painter.save();
    beginBadge(painter, centre, radius, edgeColour(state, palette), palette);
    if (state == State::Done) {
        painter.drawPolyline(QPolygonF({{-0.42, 0.02}, {-0.12, 0.34}, {0.42, -0.3}}));
    } else if (state == State::Returned) {
        painter.drawLine(QLineF(0, -0.4, 0, 0.45));
        painter.drawPolyline(QPolygonF({{-0.35, -0.08}, {0, -0.45}, {0.35, -0.08}}));
    } else if (state == State::Waiting) {
        for (const qreal x : {-0.23, 0.23})
            painter.drawLine(QLineF(x, -0.36, x, 0.36));
    } else {
        painter.drawPolygon(QPolygonF({{-0.2, -0.33}, {0.36, 0}, {-0.2, 0.33}}));
    }
    painter.restore();
}

void paintTree(QPainter& painter, const TreePicture& picture, const Palette& palette) {
    painter.save();
    for (const TreeNode& node : picture.nodes)
        paintTreeLines(painter, node.lines, node.state, palette);
    for (const TreeNode& node : picture.nodes)
        paintTreeNode(painter, node, palette);
    painter.restore();
}

} // namespace hanoi
