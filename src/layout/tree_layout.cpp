#include "layout/tree_layout.h"

#include "layout/tree_outline.h"
#include "layout/whole_tree.h"

namespace hanoi {
namespace {

using Nodes = std::vector<TreeNode>;
using Rows = std::vector<std::vector<int>>;

Rows rowsOf(const Nodes& nodes) {
    Rows rows;
    for (int index = 0; index < std::ssize(nodes); ++index) {
        rows.resize(std::max<std::size_t>(rows.size(), nodes[index].row + 1));
        rows[nodes[index].row].push_back(index);
    }
    return rows;
}

qreal widthOf(const Nodes& nodes, const TreeOptions& options) {
    qreal widest = 0;
    for (const auto& row : rowsOf(nodes)) {
        qreal width = -options.gap();
        for (const int index : row)
            width += nodes[index].box.width() + options.gap();
        widest = std::max(widest, width);
    }
    return widest + 2 * options.margin();
}

// Moves the boxes of a row as little as possible so that none overlap and all lie between the
// bounds: neighbours that collide are pooled, and each pool centres on what its members wanted.
void packRow(Nodes& nodes, const std::vector<int>& row, qreal gap, qreal left, qreal right) {
    struct Pool {
        int members;
        qreal wanted; // The sum of the members' wishes for where the whole packed row would begin.
        qreal origin() const { return wanted / members; }
    };
    std::vector<Pool> pools;
    qreal offset = 0;
    for (const int index : row) {
        Pool pool{1, nodes[index].box.left() - offset};
        for (; !pools.empty() && pools.back().origin() > pool.origin(); pools.pop_back())
            pool = {pool.members + pools.back().members, pool.wanted + pools.back().wanted};
        pools.push_back(pool);
        offset += nodes[index].box.width() + gap;
    }
    const qreal lastOrigin = std::max(left, right - (offset - gap));
    offset = 0;
    auto member = row.begin();
    for (const Pool& pool : pools) {
        for (int count = 0; count < pool.members; ++count, ++member) {
            nodes[*member].box.moveLeft(std::clamp(pool.origin(), left, lastOrigin) + offset);
            offset += nodes[*member].box.width() + gap;
        }
    }
}

// Where each node of the rows drawn in full would stand, from 0 to 1, with the leaves spread
// evenly.
std::vector<qreal> evenSpread(const Nodes& nodes, int wholeRows) {
    const int count = static_cast<int>(nodes.size());
    std::vector<qreal> first(count, -1);
    std::vector<qreal> last(count, -1);
    std::vector<qreal> centres(count);
    qreal leaves = 0;
    for (int index = count - 1; index >= 0; --index) {
        if (nodes[index].row > wholeRows)
            continue;
        centres[index] = first[index] < 0 ? leaves++ + 0.5 : (first[index] + last[index]) / 2;
        if (const int parent = nodes[index].parent; parent >= 0) {
            first[parent] = centres[index];
            last[parent] = last[parent] < 0 ? centres[index] : last[parent];
        }
    }
    for (qreal& centre : centres)
        centre = 1 - centre / leaves;
    return centres;
}

qreal tightestPitch(const TreeOptions& options) {
    return options.boxHeight() + 0.55 * options.labelSize;
}

TreePicture place(Nodes nodes, QSizeF area, const TreeOptions& options, int wholeRows,
                  int steadyRows) {
    const Rows rows = rowsOf(nodes);
    const qreal margin = options.margin();
    const qreal width = std::max(area.width(), widthOf(nodes, options));
    const int gaps = std::max({steadyRows, static_cast<int>(rows.size()), 2}) - 1;
    const qreal pitch = std::clamp((area.height() - 2 * margin - options.boxHeight()) / gaps,
                                   tightestPitch(options), 2.6 * options.boxHeight());
    const std::vector<qreal> spread = evenSpread(nodes, wholeRows);
    for (int row = 0; row < std::ssize(rows); ++row) {
        for (const int index : rows[row]) {
            TreeNode& node = nodes[index];
            const qreal centre = row <= wholeRows ? margin + spread[index] * (width - 2 * margin)
                                                  : nodes[node.parent].box.center().x();
            node.box.moveTo(centre - node.box.width() / 2, margin + row * pitch);
        }
        qreal slack = width - 2 * margin;
        for (const int index : rows[row])
            slack -= nodes[index].box.width();
        const qreal roomy =
            slack / static_cast<qreal>(std::max<std::size_t>(rows[row].size(), 2) - 1);
        const qreal gap = row <= wholeRows ? options.gap() : std::min(roomy, 4 * options.gap());
        packRow(nodes, rows[row], gap, margin, width - margin);
    }
    const qreal bottom = nodes[rows.back().front()].box.bottom() + margin;
    return {std::move(nodes), {width, std::max(area.height(), bottom)}};
}

TreePicture placeAsList(Nodes nodes, QSizeF area, const TreeOptions& options) {
    const qreal margin = options.margin();
    qreal cell = 0;
    for (const TreeNode& node : std::span(nodes).subspan(1))
        cell = std::max(cell, node.box.width());
    const int columns = std::max(
        1, static_cast<int>((area.width() - 2 * margin + options.gap()) / (cell + options.gap())));
    const qreal across = (area.width() - 2 * margin + options.gap()) / columns;
    const qreal down = options.boxHeight() + 2 * options.gap();
    nodes.front().box.moveTo((area.width() - nodes.front().box.width()) / 2, margin);
    for (int index = 0; index + 1 < std::ssize(nodes); ++index) {
        const int line = index / columns + 1;
        nodes[index + 1].box = {margin + index % columns * across, margin + line * down,
                                across - options.gap(), options.boxHeight()};
    }
    const qreal bottom = nodes.back().box.bottom() + margin;
    return {std::move(nodes), {area.width(), std::max(area.height(), bottom)}, true};
}

// The most rows below the root that can be drawn in full, judged by their numbers alone.
int rowsWithinReach(const Node& root, bool merged, qreal boxesPerRow) {
    std::vector<const Node*> row{&root};
    for (int rows = 0;; ++rows) {
        std::vector<const Node*> next;
        qreal boxes = 0;
        for (const Node* node : row) {
            for (const Part& part :
                 drawsChildren(*node, merged) ? node->parts : std::span<const Part>()) {
                boxes += part.callee != nullptr || !merged ? 1 : 0;
                if (part.callee != nullptr)
                    next.push_back(part.callee);
            }
        }
        if (boxes == 0 || boxes > boxesPerRow)
            return rows;
        row = std::move(next);
    }
}

int rowsNeeded(const Node& node, bool merged) {
    int below = 0;
    for (const Part& part : drawsChildren(node, merged) ? node.parts : std::span<const Part>())
        below = std::max(below, part.callee != nullptr ? rowsNeeded(*part.callee, merged)
                                : merged               ? 0
                                                       : 1);
    return below + 1;
}

} // namespace

TreePicture layOutTree(const Cursor& cursor, QSizeF area, const TreeOptions& options) {
    const bool merged = mergesMoves(cursor, options);
    const Node& root = cursor.recursion()->root();
    const auto outline = [&](const Folding& folding) {
        return outlineTree(cursor, options, folding, merged);
    };
    if (root.call.routine == Routine::FollowTable)
        return placeAsList(outline({}), area, options);

    const qreal spare = area.height() - 2 * options.margin() - options.boxHeight();
    const int rowsFitting = std::max(4, 1 + static_cast<int>(spare / tightestPitch(options)));
    constexpr int kFewMoves = 1024;
    const int allRows =
        root.moves < kFewMoves ? rowsNeeded(root, merged) : root.height + (merged ? 0 : 1);
    if (auto whole = layOutWholeTree(cursor, area, options, allRows))
        return std::move(*whole);
    // A low pane gives up the counts, to keep the path in sight.
    if (spare < 3 * tightestPitch(options) && options.leastLabelSize > 0 &&
        options.detailSize > 0) {
        TreeOptions plainer = options;
        plainer.detailSize = 0;
        return layOutTree(cursor, area, plainer);
    }
    // Rows keep their places as a replay goes deeper. A plan stands still, and may spread out.
    const int steadyRows = options.isPlan ? 0 : std::min(allRows, rowsFitting);
    if (!options.isPlan && allRows <= rowsFitting) {
        // A classic tree that is a little too wide keeps its upper rows whole.
        const int fewest = merged ? 2 : allRows - 1;
        for (int rows = rowsWithinReach(root, merged, area.width() / options.boxHeight());
             rows >= fewest; --rows) {
            Nodes nodes = outline({.wholeRows = rows});
            if (widthOf(nodes, options) <= area.width())
                return place(std::move(nodes), area, options, rows, steadyRows);
        }
    }

    Folding folding;
    const auto& stack = cursor.stack();
    const int pathRows = static_cast<int>(stack.size()) +
                         (!stack.empty() && drawsChildren(*stack.back().node, merged) ? 1 : 0);
    if (pathRows > rowsFitting && options.openRows >= pathRows - 1 && !options.closeGaps) {
        folding.hiddenFrom = std::max(1, (rowsFitting - 1) / 3);
        folding.hiddenTo = pathRows - rowsFitting + folding.hiddenFrom + 1;
    }
    Nodes nodes = outline(folding);
    const bool mayOverflow = options.closeGaps || !options.unfolded.empty();
    for (const int siblings : {folding.mostSiblings, folding.mostSiblings, 7, 5, 4, 3, 2, 1}) {
        if (widthOf(nodes, options) <= area.width() || (mayOverflow && folding.roundCounts))
            break;
        folding.showsPiles = !std::exchange(folding.roundCounts, true);
        folding.mostSiblings = siblings;
        nodes = outline(folding);
    }
    return place(std::move(nodes), area, options, 0, steadyRows);
}

TreePicture layOutRows(const Cursor& cursor, QSizeF area, const TreeOptions& options, int rows) {
    // Piles would make a deeper tree too wide for any paper.
    constexpr int kDeepestWithPiles = 7;
    Nodes nodes =
        outlineTree(cursor, options, {.wholeRows = rows, .showsPiles = rows <= kDeepestWithPiles},
                    mergesMoves(cursor, options));
    return place(std::move(nodes), area, options, rows, 0);
}

std::array<QPointF, 4> edgeTo(const TreePicture& picture, const TreeNode& node) {
    const QRectF& parent = picture.nodes[node.parent].box;
    const QPointF from(parent.center().x(), parent.bottom());
    const QPointF to(node.box.center().x(), node.box.top());
    const QPointF bend(0, (to.y() - from.y()) * 0.6);
    return {from, from + bend, to - bend, to};
}

} // namespace hanoi
