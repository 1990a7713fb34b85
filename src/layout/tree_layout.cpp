#include "layout/tree_layout.h"

#include "layout/tree_marks.h"
#include "layout/tree_outline.h"
#include "layout/tree_rows.h"
#include "layout/tree_trail.h"

namespace hanoi {
namespace {

QSizeF zoomed(QSizeF area, const TreeOptions& options) {
    return {area.width() * options.zoom, area.height() * (1 + options.zoom) / 2};
}

QRectF insideOf(QSizeF size, const TreeOptions& options) {
    return QRectF({}, size).adjusted(0, options.margin(), 0, -options.margin());
}

TreePicture layOutList(const Node& root, QSizeF area, const TreeOptions& options) {
    TreePicture picture{outlineSteps(root, 1, options), area, true};
    const qreal foot = options.footOfPart.below - options.foot.below + options.margin();
    picture.size.setHeight(
        placeInLines(picture.nodes, {0, 0, area.width(), area.height() - foot}, options) + foot);
    return picture;
}

TreePicture layOutSteps(const Node& root, QSizeF area, const TreeOptions& options) {
    TreePicture picture{outlineSteps(root, *options.openRows, options), zoomed(area, options)};
    const QRectF room = insideOf(picture.size, options);
    const qreal pitch = (room.width() - 2 * options.margin()) / picture.nodes.front().span;
    picture.size.setHeight(placeInRows(picture.nodes, room, options.margin(), pitch, options) +
                           options.margin());
    return hasDots(picture.nodes) && options.openRows == 1 ? layOutList(root, area, options)
                                                           : picture;
}

// What is left for the rows of the call that is drawn whole.
QRectF roomForRows(const Node& root, QSizeF size, bool isWhole, const TreeOptions& options) {
    const TreeOptions::Foot foot = isWhole ? options.foot : options.footOfPart;
    // A call that makes no move may hang beneath the lowest row.
    const qreal above =
        std::max(foot.above, root.deepest > root.height ? 3.1 * options.leastSize : 0);
    const qreal top = options.margin() + (isWhole ? 0 : trailHeight(options));
    return QRectF({}, size).adjusted(0, top, 0, -above - foot.below);
}

// The level of the trail at which the current call is, or from which it hangs.
int levelOnTrail(const TreeMoment& moment, const Path& subtree) {
    const Path path = moment.cursor.path();
    const auto shared = std::ranges::mismatch(path, subtree).in1 - path.begin();
    return std::min(moment.level(), static_cast<int>(shared));
}

void putTrailOnTop(TreePicture& picture, const TreeMoment& moment, const TreeOptions& options) {
    const QRectF room =
        insideOf(picture.size, options).adjusted(options.margin(), 0, -options.margin(), 0);
    const std::vector<TreeNode> trail =
        layOutTrail(moment.cursor.recursion()->root(), picture.subtree,
                    levelOnTrail(moment, picture.subtree), room, options);
    for (TreeNode& node : picture.nodes)
        node.parent += static_cast<int>(trail.size());
    picture.nodes.insert(picture.nodes.begin(), trail.begin(), trail.end());
}

TreePicture layOutCalls(const TreeMoment& moment, QSizeF area, const TreeOptions& options) {
    const Node& root = moment.cursor.recursion()->root();
    // The timeline's knob must have room at both ends.
    const qreal inset = 1.2 * options.leastSize;
    // Zooming in enlarges the type too, which must not change the choice of subtree.
    const qreal enlarged = (1 + options.zoom) / 2;
    const auto roomToChoose = [&](bool isWhole) {
        return roomForRows(root, area * enlarged, isWhole, options).size() - QSizeF(2 * inset, 0);
    };
    TreePicture picture{
        .nodes = {},
        .size = zoomed(area, options),
        .subtree = subtreeRound(moment.cursor, roomToChoose(true), roomToChoose(false), options)};
    const Node* top = &root;
    for (const int part : picture.subtree) {
        picture.movesBefore += top->parts[part].movesBefore;
        top = top->parts[part].callee;
    }
    forEachMove(*top, [&](Move move) {
        picture.beads.append(
            options.wording.variant().puzzle->sizeOf(std::max(1, move.lastPiece())));
        return true;
    });
    picture.movePitch = (picture.size.width() - 2 * inset) / (top->moves.toDouble() + 1);
    picture.nodes = outlineCalls(*top, picture.subtree, options);
    const QRectF room = roomForRows(root, picture.size, picture.isWhole(), options);
    const qreal bottom =
        placeInRows(picture.nodes, room, inset + picture.movePitch / 2, picture.movePitch, options);
    picture.size.rheight() += bottom - room.bottom();
    picture.timelineStart = {inset,
                             picture.size.height() -
                                 (picture.isWhole() ? options.foot : options.footOfPart).below};
    if (!picture.isWhole())
        putTrailOnTop(picture, moment, options);
    return picture;
}

Cubic curveDown(QPointF from, QPointF to) {
    const QPointF bend(0, (to.y() - from.y()) * 0.55);
    return {from, from + bend, to - bend, to};
}

Cubic edgeBetween(const TreeNode& parent, const TreeNode& node) {
    const QRectF& from = parent.box;
    const QRectF& to = node.box;
    if (to.top() < from.bottom())
        return curveDown({from.right(), from.center().y()}, {to.left(), to.center().y()});
    // Edges leave a box side by side, so that they can be told apart from the start.
    const qreal reach = parent.form == TreeFace::Form::Dot ? 0 : 0.3 * from.width();
    const qreal aside = std::clamp(0.25 * (to.center().x() - from.center().x()), -reach, reach);
    return curveDown({from.center().x() + aside, from.bottom()}, {to.center().x(), to.top()});
}

void addStems(TreeNode& node, const TreePicture& picture, const TreeOptions& options) {
    node.lines.stemsEnd = picture.timelineStart.y();
    const QPointF from(node.box.center().x(), node.box.bottom());
    const qreal turned = std::min(from.y() + 1.2 * options.leastSize, node.lines.stemsEnd);
    for (const Part& part : node.call->parts) {
        if (part.isMove())
            node.lines.stems.push_back(curveDown(
                from, {picture.xOfMove(node.begin + part.movesBefore.toDouble() + 1), turned}));
    }
}

void addLines(TreePicture& picture, const TreeOptions& options) {
    for (TreeNode& node : picture.nodes) {
        node.lines.unit = node.form == TreeFace::Form::Dot
                              ? std::max(node.box.width(), 0.6 * options.leastSize)
                              : 1.4 * options.leastSize;
        if (node.parent >= 0)
            node.lines.edge = edgeBetween(picture.nodes[node.parent], node);
        if (node.state == TreeFace::State::Current && node.row >= 0 && picture.movePitch > 0)
            addStems(node, picture, options);
    }
}

} // namespace

TreePicture layOutTree(const TreeMoment& moment, QSizeF area, const TreeOptions& options) {
    const Node& root = moment.cursor.recursion()->root();
    const bool isScripted =
        root.call.routine == Routine::FollowTable || root.call.routine == Routine::Resume;
    TreePicture picture = options.openRows                 ? layOutSteps(root, area, options)
                          : isScripted && root.height == 1 ? layOutList(root, area, options)
                                                           : layOutCalls(moment, area, options);
    markMoment(picture, moment, options);
    if (!picture.isList)
        addLines(picture, options);
    return picture;
}

} // namespace hanoi
