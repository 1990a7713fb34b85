#pragma once

#include "models/desk/tree_model.h"

#include <QPointer>
#include <QQuickPaintedItem>

namespace hanoi {

// The picture of one node of a tree, or of the edge that leads to it.
class TreeSprite : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::TreeModel* tree READ tree WRITE setTree NOTIFY treeChanged)
    Q_PROPERTY(int index MEMBER index_ NOTIFY indexChanged)
    Q_PROPERTY(int revision MEMBER revision_ NOTIFY revisionChanged)
    Q_PROPERTY(bool isEdge MEMBER isEdge_ NOTIFY isEdgeChanged)

public:
    TreeSprite() {
        setAntialiasing(true);
        connect(this, &TreeSprite::revisionChanged, this, [this] { update(); });
    }

    TreeModel* tree() const { return tree_; }
    void setTree(TreeModel* tree) {
        if (std::exchange(tree_, tree) != tree)
            emit treeChanged();
    }
    void paint(QPainter* painter) override {
        if (tree_)
            tree_->paint(*painter, index_, isEdge_);
    }

signals:
    void treeChanged();
    void indexChanged();
    void revisionChanged();
    void isEdgeChanged();

private:
    QPointer<TreeModel> tree_;
    int index_ = -1;
    int revision_ = 0;
    bool isEdge_ = false;
};

} // namespace hanoi
