#include "layout/review_layout.h"

#include "layout/tree_layout.h"

namespace hanoi {
namespace {

void markCarriedOut(TreePicture& tree, const std::vector<Leg>& legs, const Node& root) {
    for (TreeNode& node : tree.nodes) {
        Count begin;
        const Node* call = &root;
        for (const int index : node.path) {
            begin += call->parts[index].movesBefore;
            call = call->parts[index].callee != nullptr ? call->parts[index].callee : call;
        }
        const auto covers = [&](const Leg& leg) {
            return leg.follows && leg.from <= begin && begin + call->moves <= *leg.to;
        };
        node.state = node.kind != TreeFace::Kind::Gap && std::ranges::any_of(legs, covers)
                         ? TreeFace::State::Done
                         : TreeFace::State::ToCome;
        node.lines.stems.clear();
    }
}

// One that comes back to where it left is a loop, and one that does not come back trails off.
Cubic curveOf(QPointF from, std::optional<qreal> to, qreal depth, qreal width) {
    const auto inside = [&](qreal x) { return std::clamp(x, 0.0, width); };
    if (!to) {
        const qreal reach = from.x() + 3 * depth < width ? 2.4 * depth : -2.4 * depth;
        return {from, from + QPointF(0, depth), from + QPointF(reach / 3, depth),
                from + QPointF(reach, depth)};
    }
    const qreal flare = std::max(0.0, depth - (*to - from.x()) / 2);
    const qreal low = from.y() + depth * 4 / 3;
    return {from, QPointF(inside(from.x() - flare), low), QPointF(inside(*to + flare), low),
            QPointF(*to, from.y())};
}

} // namespace

QPointF Bypass::pointAfter(int made) const {
    const qreal t = static_cast<qreal>(made - leg.first) / (leg.last - leg.first);
    const qreal s = 1 - t;
    return s * s * s * curve[0] + 3 * s * s * t * curve[1] + 3 * s * t * t * curve[2] +
           t * t * t * curve[3];
}

qreal ReviewPicture::xOf(const Count& move) const {
    const double share = (move - tree.movesBefore).toDouble() / std::max(1.0, moves.toDouble());
    return line.x1() + std::clamp(share, 0.0, 1.0) * line.dx();
}

std::optional<QPointF> ReviewPicture::pointAfter(int made, const std::vector<Leg>& legs) const {
    for (const Bypass& bypass : bypasses) {
        if (made >= bypass.leg.first && made <= bypass.leg.last)
            return bypass.pointAfter(made);
    }
    const auto leg =
        std::ranges::find_if(legs, [made](const Leg& each) { return each.last >= made; });
    const Count move = leg == legs.end() ? Count() : leg->from + (made - leg->first);
    if ((leg != legs.end() && !leg->follows) || move < tree.movesBefore ||
        move > tree.movesBefore + moves)
        return std::nullopt;
    return QPointF(xOf(move), line.y1());
}

ReviewPicture layOutReview(const Cursor& way, const std::vector<Leg>& legs, QSizeF area,
                           TreeOptions options) {
    const qreal unit = options.labelSize;
    const qreal depth = 1.7 * unit;
    const bool leaves = !std::ranges::all_of(legs, &Leg::follows);
    options.foot = options.footOfPart = {unit, leaves ? depth + 1.5 * unit : unit};
    ReviewPicture picture{.tree = layOutTree({way}, area, options), .unit = unit};
    TreePicture& tree = picture.tree;
    if (tree.movePitch > 0) {
        picture.moves = tree.beads.size();
        picture.line = {tree.timelineStart,
                        QPointF(tree.xOfMove(picture.moves.toDouble()), tree.timelineStart.y())};
        markCarriedOut(tree, legs, way.recursion()->root());
    } else {
        tree = {};
        picture.moves = way.recursion()->moves();
        picture.line = {2 * unit, unit, area.width() - 2 * unit, unit};
        tree.timelineStart = picture.line.p1();
        tree.movePitch = picture.line.dx() / std::max(1.0, picture.moves.toDouble());
        if (way.recursion()->root().height == 1) {
            for (const Part* part : way.recursion()->root().mainParts())
                tree.beads.append(options.wording.variant().puzzle->sizeOf(part->move.piece));
        }
    }
    const qreal y = picture.line.y1();
    for (const Leg& leg : legs) {
        if (leg.to.value_or(leg.from) < tree.movesBefore ||
            leg.from > tree.movesBefore + picture.moves)
            continue;
        const QPointF from(picture.xOf(leg.from), y);
        const auto to = leg.to ? std::optional(picture.xOf(*leg.to)) : std::nullopt;
        if (leg.follows)
            picture.followed.append({from, QPointF(*to, y)});
        else
            picture.bypasses.push_back({leg, curveOf(from, to, depth, area.width())});
    }
    return picture;
}

} // namespace hanoi
