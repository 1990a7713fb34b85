#include "layout/tree_layout.h"

#include "layout/tree_lines.h"
#include "layout/tree_marks.h"
#include "layout/tree_outline.h"
#include "layout/tree_rows.h"
#include "layout/tree_sequence.h"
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
    const qreal foot =
        options.margin() +
        (options.openRows ? options.foot.above : options.footOfPart.below - options.foot.below);
    picture.size.setHeight(
        placeInLines(picture.nodes, {0, 0, area.width(), area.height() - foot}, options) + foot);
    return picture;
}

TreePicture layOutSteps(const Node& root, QSizeF area, const TreeOptions& options) {
    TreePicture picture{outlineSteps(root, *options.openRows, options), zoomed(area, options)};
    const QRectF room = insideOf(picture.size, options).adjusted(0, 0, 0, -options.foot.above);
    const qreal pitch = (room.width() - 2 * options.margin()) / picture.nodes.front().span;
    picture.size.rheight() +=
        placeInRows(picture.nodes, room, options.margin(), pitch, options) - room.bottom();
    return hasDots(picture.nodes) && options.openRows == 1 ? layOutList(root, area, options)
                                                           : picture;
}

// A recursion that never comes to a move is one long chain, with no timeline to stand above.
bool isIdleChain(const Node& node) {
    const auto parts = node.mainParts();
    return node.moves == 0 &&
           (parts.empty() || (parts.size() == 1 && isIdleChain(*parts[0]->callee)));
}

TreePicture layOutChain(const Node& root, QSizeF area, const TreeOptions& options) {
    TreePicture picture{outlineCalls(root, {}, options), area};
    picture.size.setHeight(placeOnStairs(picture.nodes, insideOf(area, options), options) +
                           options.margin());
    return picture;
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
    const auto roomToChoose = [&](bool isWhole) {
        return roomForRows(root, area, isWhole, options).size() - QSizeF(2 * inset, 0);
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

TreePicture shapeOf(const TreeMoment& moment, QSizeF area, const TreeOptions& options) {
    const Node& root = moment.cursor.recursion()->root();
    const Routine routine = root.call.routine;
    if (options.openRows)
        return layOutSteps(root, area, options);
    if (root.height == 1 && (routine == Routine::FollowTable || routine == Routine::Resume))
        return layOutList(root, area, options);
    if (root.height > 1 && isIdleChain(root))
        return layOutChain(root, area, options);
    return layOutCalls(moment, area, options);
}

} // namespace

TreePicture layOutTree(const TreeMoment& moment, QSizeF area, const TreeOptions& options) {
    TreePicture picture = shapeOf(moment, area, options);
    markMoment(picture, moment, options);
    if (!picture.isList)
        addLines(picture, options);
    return picture;
}

} // namespace hanoi
