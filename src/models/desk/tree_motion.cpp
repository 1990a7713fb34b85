#include "models/desk/tree_motion.h"

#include <cmath>
#include <map>

namespace hanoi {
namespace {

// Where the nodes of one picture are seen.
class Whereabouts {
public:
    explicit Whereabouts(const std::vector<TreeNode>& nodes) {
        for (const TreeNode& node : nodes) {
            if (!node.hidden)
                centres_[node.path] = node.box.center();
        }
    }

    bool has(const TreeNode& node) const { return centres_.contains(node.path); }

    // From a node of another picture to itself in this one, or else to the nearest call above it.
    QPointF wayFrom(const TreeNode& node) const {
        Path path = node.path;
        while (!path.empty() && !centres_.contains(path))
            path.pop_back();
        return centres_.at(path) - node.box.center();
    }

private:
    std::map<Path, QPointF> centres_;
};

} // namespace

TreeMotion::TreeMotion() {
    setStartValue(0.0);
    setEndValue(1.0);
    setDuration(kDuration);
    setEasingCurve(QEasingCurve::InOutSine);
}

void TreeMotion::begin(const std::vector<TreeNode>& before, const std::vector<TreeNode>& after) {
    const bool hurried = sinceLast_.isValid() && !sinceLast_.hasExpired(kDuration / 2);
    sinceLast_.start();
    finish();
    if (hurried || before.empty() || after.empty())
        return;
    const Whereabouts old(before);
    const Whereabouts now(after);
    for (const TreeNode& node : after) {
        const QPointF parent = node.parent < 0 ? QPointF() : journeys_[node.parent].first.offset;
        journeys_.push_back({{old.wayFrom(node), parent, old.has(node) ? 1.0 : 0.0}, {}});
    }
    for (const TreeNode& node : before) {
        if (node.hidden || node.form == TreeFace::Form::Dot || now.has(node))
            continue;
        leaving_.push_back(node);
        leaving_.back().lines = {};
        journeys_.push_back({{}, {now.wayFrom(node), {}, 0}});
    }
    panAtStart_ = pan_;
    start();
}

void TreeMotion::finish() {
    stop();
    journeys_.clear();
    leaving_.clear();
}

TreeMotion::Pose TreeMotion::poseOf(int row) const {
    if (row < 0 || row >= std::ssize(journeys_))
        return {};
    const qreal done = currentValue().toReal();
    const auto& [from, to] = journeys_[row];
    const auto between = [&](QPointF start, QPointF end) {
        return (start + pan_ - panAtStart_) * (1 - done) + end * done;
    };
    return {between(from.offset, to.offset), between(from.parentOffset, to.parentOffset),
            std::lerp(from.opacity, to.opacity, done)};
}

bool hasSameShape(const std::vector<TreeNode>& before, const std::vector<TreeNode>& after) {
    return std::ranges::equal(before, after, [](const TreeNode& one, const TreeNode& other) {
        return one.box == other.box && one.hidden == other.hidden && one.path == other.path;
    });
}

} // namespace hanoi
