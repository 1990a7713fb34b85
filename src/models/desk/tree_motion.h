#pragma once

#include "layout/tree_picture.h"

#include <QElapsedTimer>
#include <QVariantAnimation>

namespace hanoi {

// How far a tree's nodes are drawn from their true places while it changes its shape. New nodes
// come out of the call that they are under, and those that leave go into it.
class TreeMotion : public QVariantAnimation {
public:
    static constexpr int kDuration = 260; // In milliseconds.

    struct Pose {
        QPointF offset;
        QPointF parentOffset;
        qreal opacity = 1;
    };

    TreeMotion();

    // A change that comes hard on the last, as in a drag, is made at once.
    void begin(const std::vector<TreeNode>& before, const std::vector<TreeNode>& after);
    void finish();
    bool isRunning() const { return state() == Running; }
    // How far the view is scrolled. Nodes set out from where they were seen, though it jumps.
    void setPan(QPointF pan) { pan_ = pan; }
    QPointF pan() const { return pan_; }

    // Nodes of the old picture that are still on their way out. Their rows follow the picture's.
    const std::vector<TreeNode>& leaving() const { return leaving_; }
    // A sprite whose row has been removed asks for row -1, until it is deleted.
    Pose poseOf(int row) const;

private:
    std::vector<std::pair<Pose, Pose>> journeys_;
    std::vector<TreeNode> leaving_;
    QPointF pan_;
    QPointF panAtStart_;
    QElapsedTimer sinceLast_;
};

bool hasSameShape(const std::vector<TreeNode>& before, const std::vector<TreeNode>& after);

} // namespace hanoi
