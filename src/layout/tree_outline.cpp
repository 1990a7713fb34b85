#include "layout/tree_outline.h"

#include "text/call_text.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

using Kind = TreeNode::Kind;
using State = TreeNode::State;

class Outliner {
public:
    Outliner(const Cursor& cursor, const TreeOptions& options, const Folding& folding, bool merged)
        : stack_(cursor.stack()), options_(options), folding_(folding), merged_(merged) {
        if (stack_.empty())
            addCall(cursor.recursion()->root(), State::Done, 0, -1, nullptr);
        else
            addFrame(0, -1);
    }

    std::vector<TreeNode> take() { return std::move(nodes_); }

private:
    QString said(const Phrase& phrase) const { return phrase.compact(options_.language); }

    QString countOf(const Count& moves) const {
        if (!options_.showCounts)
            return "?";
        return said(folding_.roundCounts && moves >= 1000 ? roughly(moves) : moveCount(moves));
    }

    int add(TreeNode node, int parent, const QString& otherDetail = {}) {
        node.parent = parent;
        node.row = parent < 0 ? 0 : nodes_[parent].row + 1;
        node.path = path_;
        if (options_.detailSize == 0) {
            node.label = node.kind == Kind::Move ? node.shortLabel : node.label;
            node.detail.clear();
        }
        const qreal text =
            std::max({options_.textWidth(node.label, true), options_.textWidth(node.detail, false),
                      options_.textWidth(otherDetail, false)});
        const qreal pile = node.largest > 0 && folding_.showsPiles
                               ? TreeOptions::pileWidth(options_.labelSize)
                               : 0;
        node.largest = folding_.showsPiles ? node.largest : 0;
        node.textSize = options_.labelSize;
        node.box.setSize({std::max(text + pile + 0.6 * options_.labelSize, options_.boxHeight()),
                          options_.boxHeight()});
        nodes_.push_back(std::move(node));
        return static_cast<int>(nodes_.size()) - 1;
    }

    Count movesBefore(std::size_t level) const {
        Count moves;
        for (std::size_t above = 0; above < level; ++above)
            moves += stack_[above].part().movesBefore;
        return moves;
    }

    void addFrame(int level, int parent) {
        if (level == folding_.hiddenFrom && level < folding_.hiddenTo) {
            const int hidden = folding_.hiddenTo - level;
            const Phrase label = Phrase::tr("⋮ %1 level(s)", nullptr, hidden).with(hidden);
            parent = add({Kind::Gap, State::Waiting, said(label)}, parent);
            for (; level < folding_.hiddenTo; ++level)
                path_.push_back(stack_[level].at);
        }
        const Frame& frame = stack_[level];
        const bool isTop = level + 1 == std::ssize(stack_);
        const bool atOwnMove = frame.at != Frame::kEntered && frame.at != frame.partCount();
        const bool current =
            isTop && (!atOwnMove || merged_ || !drawsChildren(*frame.node, merged_));
        addCall(*frame.node, current ? State::Current : State::Waiting, movesBefore(level), parent,
                &frame);
    }

    void addCall(const Node& node, State state, const Count& before, int parent,
                 const Frame* frame) {
        const int row = parent < 0 ? 0 : nodes_[parent].row + 1;
        const bool wanted =
            frame != nullptr || row < folding_.wholeRows || options_.unfolded.contains(path_);
        const bool folded = drawsChildren(node, merged_) && (!wanted || row >= options_.openRows);
        TreeNode box{folded ? Kind::Folded : Kind::Call, state,
                     said(labelOf(options_.wording, node.call)), countOf(node.moves)};
        describe(box, node.call.first, node.call.last, before, node.moves);
        QString otherDetail;
        if (merged_ && !folded && !folding_.roundCounts && options_.leastLabelSize == 0) {
            const auto own = std::ranges::find(node.parts, nullptr, &Part::callee);
            // As wide as when it is folded, so that a row does not shift as the cursor passes.
            if (folding_.wholeRows > 0 && row == folding_.wholeRows && node.height > 1)
                otherDetail = box.detail;
            box.detail = u'#' + grouped(before + own->movesBefore + 1);
        } else if (!merged_ && !drawsChildren(node, merged_) && node.moves == 1 && row > 0) {
            box = moveNode(node.mainParts().front()->move, state, before);
        }
        const int index = add(std::move(box), parent, otherDetail);
        if (!folded && drawsChildren(node, merged_))
            addParts(node, state, before, index, frame);
    }

    void describe(TreeNode& node, int first, int last, const Count& before,
                  const Count& moves) const {
        const Puzzle& puzzle = *options_.wording.variant().puzzle;
        node.smallest = puzzle.sizeOf(first);
        node.largest = last >= first ? puzzle.sizeOf(last) : 0;
        node.movesBefore = before.toDouble();
        node.moves = moves.toDouble();
        // A pile says how many discs there are, as "3: " does in "3: A→B".
        node.shortLabel = node.kind == Kind::Move && !puzzle.board->movesNamePiece
                              ? node.detail
                              : node.label.section(": ", -1);
    }

    TreeNode moveNode(Move move, State state, const Count& before) const {
        const Wording& wording = options_.wording;
        TreeNode node{Kind::Move, state, said(wording.piece(move.piece)), said(wording.move(move))};
        if (wording.board().movesNamePiece) {
            const bool numbered = !options_.isPlan && before < 99'999;
            node.label =
                std::exchange(node.detail, numbered ? u'#' + grouped(before + 1) : QString());
        }
        describe(node, move.piece, move.lastPiece(), before, 1);
        return node;
    }

    void addParts(const Node& node, State state, const Count& before, int parent,
                  const Frame* frame) {
        const int count = static_cast<int>(node.parts.size());
        const int at = frame != nullptr ? frame->at : state == State::Done ? count : -1;
        const int shown = std::min(count, folding_.mostSiblings);
        const int first = std::clamp(at - (shown - 1) / 2, 0, count - shown);
        addGap(first, State::Done, parent);
        for (int index = first; index < first + shown; ++index) {
            const Part& part = node.parts[index];
            const State partState = index < at   ? State::Done
                                    : index > at ? State::ToCome
                                                 : State::Current;
            const std::size_t depth = path_.size();
            if (part.quiet)
                continue;
            path_.push_back(index);
            if (part.callee == nullptr && !merged_)
                add(moveNode(part.move, partState, before + part.movesBefore), parent);
            else if (part.callee != nullptr && index == at && depth + 1 < stack_.size())
                addFrame(static_cast<int>(depth) + 1, parent);
            else if (part.callee != nullptr)
                addCall(*part.callee, partState, before + part.movesBefore, parent, nullptr);
            path_.resize(depth);
        }
        addGap(count - first - shown, State::ToCome, parent);
    }

    void addGap(int parts, State state, int parent) {
        if (parts > 0)
            add({Kind::Gap, state, "…", said(Phrase::tr("%1 more").with(parts))}, parent);
    }

    const std::vector<Frame>& stack_;
    const TreeOptions& options_;
    const Folding& folding_;
    bool merged_;
    Path path_;
    std::vector<TreeNode> nodes_;
};

} // namespace

bool mergesMoves(const Cursor& cursor, const TreeOptions& options) {
    const Routine routine = cursor.recursion()->root().call.routine;
    // Only where the label of a call is also the name of its move.
    return !options.isPlan && routine == Routine::Hanoi && cursor.recursion()->hasOneMovePerCall();
}

bool drawsChildren(const Node& node, bool merged) {
    return node.height > 1 || (!merged && node.mainParts().size() > 1);
}

std::vector<TreeNode> outlineTree(const Cursor& cursor, const TreeOptions& options,
                                  const Folding& folding, bool merged) {
    return Outliner(cursor, options, folding, merged).take();
}

} // namespace hanoi
