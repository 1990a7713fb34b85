#include "layout/tree_outline.h"

#include "layout/tree_words.h"

#include <map>

namespace hanoi {
namespace {

bool isDrawnCall(const Part& part) {
    return part.callee != nullptr && !part.quiet;
}

// The least distance between two calls of one row, in moves. `latest` is each row's last so far.
double closestCalls(const Node& node, double before, std::size_t row, std::vector<double>& latest) {
    const double middle = before + node.moves.toDouble() / 2;
    // Two calls that make no move share the space between two moves.
    double closest = std::max(0.5, middle - std::exchange(latest[row], middle));
    for (const Part& part : node.parts) {
        if (isDrawnCall(part)) {
            closest =
                std::min(closest, closestCalls(*part.callee, before + part.movesBefore.toDouble(),
                                               row + 1, latest));
        }
    }
    return closest;
}

// A student's calls need make no moves, so the moves do not limit how many there are.
bool hasTooManyCalls(const Node& node) {
    constexpr int kMostCalls = 300;
    const std::function<int(const Node&)> callsIn = [&](const Node& call) {
        int calls = 1;
        for (const Part& part : call.parts)
            calls += isDrawnCall(part) ? callsIn(*part.callee) : 0;
        return calls;
    };
    return node.call.written != nullptr && callsIn(node) > kMostCalls;
}

// The least room for a dot and for a row, in units of the least type. Part of a tree is chosen to
// be roomier than the whole need be.
constexpr QSizeF kCellOfWhole(0.65, 1.8);
constexpr QSizeF kCellOfPart(1.0, 1.9);

bool fitsWhole(const Node& node, QSizeF room, QSizeF cell, const TreeOptions& options) {
    const qreal em = options.leastSize * options.spacing;
    const qreal pitch = room.width() / (node.moves.toDouble() + 1);
    const qreal dot = cell.width() * em;
    // Rows cannot close up as far as dots can, since some of them have labels.
    const qreal row = cell.height() * options.leastSize * std::clamp(options.spacing, 0.7, 1.0);
    if (node.height <= 2)
        return true;
    if (2 * pitch < dot || node.height * row > room.height() || hasTooManyCalls(node))
        return false;
    std::vector<double> latest(node.height, -std::numeric_limits<double>::infinity());
    return pitch * closestCalls(node, 0, 0, latest) >= dot;
}

// The part of a call that is too large, which is shown while the call is at `at`. A call that makes
// no calls would be alone in the picture, so it is passed over.
int partToShow(const Node& node, int at) {
    int chosen = -1;
    for (int index = 0; index < std::ssize(node.parts) && (chosen < 0 || index <= at); ++index) {
        if (isDrawnCall(node.parts[index]) && node.parts[index].callee->height > 1)
            chosen = index;
    }
    return chosen;
}

class Outliner {
public:
    Outliner(const TreeOptions& options, Path path, std::optional<int> rows)
        : options_(options), path_(std::move(path)), rows_(rows) {}

    std::vector<TreeNode> outline(const Node& top) {
        addCall(top, -1);
        return std::move(nodes_);
    }

private:
    int add(TreeNode node, int parent) {
        node.parent = parent;
        node.row = parent < 0 ? 0 : nodes_[parent].row + 1;
        node.path = path_;
        node.begin = reached_;
        node.span = 1;
        nodes_.push_back(std::move(node));
        return static_cast<int>(nodes_.size()) - 1;
    }

    void addCall(const Node& call, int parent) {
        auto known = worded_.find(&call);
        if (known == worded_.end())
            known = worded_.emplace(&call, callNode(call, options_)).first;
        const int index = add(known->second, parent);
        const bool hasSteps = call.height > 1 || call.moves > 1;
        if (!rows_ || (hasSteps && nodes_[index].row < *rows_)) {
            addParts(call, index);
        } else {
            nodes_[index].kind = hasSteps ? TreeFace::Kind::Folded : TreeFace::Kind::Call;
            ++reached_;
        }
        nodes_[index].span = reached_ - nodes_[index].begin;
    }

    void addParts(const Node& call, int parent) {
        for (int index = 0; index < std::ssize(call.parts); ++index) {
            const Part& part = call.parts[index];
            path_.push_back(index);
            if (isDrawnCall(part))
                addCall(*part.callee, parent);
            else if (part.isMove() && rows_)
                add(moveNode(part.move, options_), parent);
            else if (part.callee != nullptr)
                reached_ += part.callee->moves.toDouble();
            reached_ += part.isMove() ? 1 : 0;
            path_.pop_back();
        }
    }

    const TreeOptions& options_;
    Path path_;
    std::optional<int> rows_;
    double reached_ = 0;
    std::map<const Node*, TreeNode> worded_;
    std::vector<TreeNode> nodes_;
};

} // namespace

Path subtreeRound(const Cursor& cursor, QSizeF room, QSizeF roomOfPart,
                  const TreeOptions& options) {
    const Node* node = &cursor.recursion()->root();
    // What is wrong with a student's program shows only in the whole, however deep that is.
    const bool isStudents =
        cursor.recursion()->isRecorded() && node->moves < 64 && !hasTooManyCalls(*node);
    if (isStudents || fitsWhole(*node, room, kCellOfWhole, options))
        return {};
    constexpr int kPast = std::numeric_limits<int>::max();
    const auto& stack = cursor.stack();
    Path path;
    int at = stack.empty() ? kPast : stack.front().at;
    bool onStack = !stack.empty();
    do {
        const int part = partToShow(*node, at);
        path.push_back(part);
        node = node->parts[part].callee;
        const bool isAtPart = onStack && part == at;
        onStack = isAtPart && path.size() < stack.size();
        if (onStack)
            at = stack[path.size()].at;
        else
            at = (isAtPart ? cursor.event() == Cursor::Event::Return : part < at) ? kPast
                                                                                  : Frame::kEntered;
    } while (!fitsWhole(*node, roomOfPart, kCellOfPart, options));
    return path;
}

std::vector<TreeNode> outlineCalls(const Node& top, const Path& path, const TreeOptions& options) {
    return Outliner(options, path, {}).outline(top);
}

std::vector<TreeNode> outlineSteps(const Node& top, int rows, const TreeOptions& options) {
    return Outliner(options, {}, rows).outline(top);
}

} // namespace hanoi
