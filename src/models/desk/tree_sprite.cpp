#include "models/desk/tree_sprite.h"

namespace hanoi {

void TreeSprite::setTree(TreeModel* tree) {
    if (std::exchange(tree_, tree) != tree)
        emit treeChanged();
}

void TreeSprite::componentComplete() {
    EagerPicture::componentComplete();
    connect(this, &TreeSprite::revisionChanged, this, &TreeSprite::follow);
    // Every edge lies behind every node, so it is a neighbour of this item and not a child.
    edge_.setZ(-1);
    connect(this, &QQuickItem::parentChanged, &edge_, &QQuickItem::setParentItem);
    edge_.setParentItem(parentItem());
    follow();
}

void TreeSprite::follow() {
    if (!tree_ || index_ < 0 || index_ >= std::ssize(tree_->nodes()->rows()))
        return;
    const TreeModel::Row& row = tree_->nodes()->rows()[index_];
    for (EagerPicture* picture : {static_cast<EagerPicture*>(this), &edge_}) {
        const QRectF place = picture == this ? row.picture : row.edge;
        picture->setPosition(place.topLeft());
        picture->setSize(place.size());
        picture->show(tree_->drawingOf(index_, picture != this));
    }
}

} // namespace hanoi
