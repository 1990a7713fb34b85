#include "layout/tree_marks.h"

#include "layout/tree_rows.h"

namespace hanoi {
namespace {

TreeFace::State stateAt(const Path& path, const TreeMoment& moment) {
    using enum TreeFace::State;
    const auto& stack = moment.cursor.stack();
    if (stack.empty())
        return Done;
    for (std::size_t level = 0; level < path.size(); ++level) {
        if (path[level] != stack[level].at)
            return path[level] < stack[level].at ? Done : ToCome;
        if (level + 1 == stack.size()) {
            if (moment.cursor.event() != Cursor::Event::Calling)
                return Done;
            return level + 1 == path.size() ? Next : ToCome;
        }
    }
    return std::ssize(path) == moment.level() ? Current : Waiting;
}

void mark(TreeNode& node, const TreeMoment& moment) {
    using enum TreeFace::State;
    node.state = stateAt(node.path, moment);
    node.wrong = node.path == moment.culprit && node.state != Next && node.state != ToCome;
    const WrittenCall* written = node.call != nullptr ? node.call->call.written : nullptr;
    if (node.state == Done && (node.wrong || (written != nullptr && !written->keepsPromise)))
        node.state = Returned;
    node.hidden = moment.grows && node.state == ToCome;
    if (moment.grows && node.state == Next) {
        node.label = "?";
        node.detail.clear();
        node.largest = 0;
    }
}

// It hangs at its place on the timeline, as high as it can without covering another node.
void hang(TreePicture& picture, const Node& call, const Path& path, int parent,
          const TreeOptions& options) {
    const TreeNode& caller = picture.nodes[parent];
    TreeNode node = callNode(call, options);
    dress(node, TreeWords::BriefWide, options.leastSize, options);
    node.path = path;
    node.parent = parent;
    node.row = caller.row < 0 ? -1 : caller.row + 1;
    qreal x = caller.box.center().x();
    if (caller.row >= 0 && picture.movePitch > 0) {
        node.begin = caller.begin + caller.call->parts[path.back()].movesBefore.toDouble();
        x = picture.xOfMove(node.begin + 0.5);
    }
    const qreal gap = 0.25 * options.leastSize;
    node.box.moveTo(
        std::max(0.0, std::min(x - node.box.width() / 2, picture.size.width() - node.box.width())),
        caller.box.bottom() + 2 * gap);
    const auto isInTheWay = [&](const TreeNode& other) {
        return other.box.adjusted(-1, -1, 1, 1).intersects(node.box);
    };
    for (auto other = picture.nodes.begin();
         (other = std::ranges::find_if(picture.nodes, isInTheWay)) != picture.nodes.end();)
        node.box.moveTop(other->box.bottom() + gap);
    picture.nodes.push_back(std::move(node));
}

void hangStack(TreePicture& picture, const Cursor& cursor, const TreeOptions& options) {
    const auto& stack = cursor.stack();
    // Only a call that makes no calls of the tree's can be without a place.
    std::size_t level = stack.size();
    while (level > 1 && stack[level - 1].node->height == 1)
        --level;
    const Path whole = cursor.path();
    for (; level < stack.size(); ++level) {
        const Path path(whole.begin(), whole.begin() + static_cast<int>(level));
        int nearest = 0;
        for (int index = 0; index < std::ssize(picture.nodes); ++index) {
            const Path& other = picture.nodes[index].path;
            if (std::ranges::mismatch(other, path).in1 == other.end())
                nearest = index;
        }
        if (picture.nodes[nearest].path != path &&
            picture.nodes[nearest].kind != TreeFace::Kind::Folded)
            hang(picture, *stack[level].node, path, nearest, options);
    }
}

} // namespace

void markMoment(TreePicture& picture, const TreeMoment& moment, const TreeOptions& options) {
    hangStack(picture, moment.cursor, options);
    for (TreeNode& node : picture.nodes)
        mark(node, moment);
    if (moment.grows) {
        const int made = (moment.cursor.movesMade() - picture.movesBefore)
                             .clamped(0, static_cast<int>(picture.beads.size()));
        std::fill(picture.beads.begin() + made, picture.beads.end(), 0);
    }
}

} // namespace hanoi
