#include "models/desk/tree_sprite.h"

#include "paint/tree_painter.h"

#include <QDataStream>
#include <QIODevice>
#include <QMatrix4x4>
#include <QPainter>

namespace hanoi {
namespace {

void showWithin(EagerPicture& picture, const QRect& bounds, EagerPicture::Drawing drawing,
                const QByteArray& look = {}) {
    picture.setSize(bounds.size());
    picture.show(
        [corner = bounds.topLeft(), drawing = std::move(drawing)](QPainter& painter) {
            painter.translate(-corner);
            drawing(painter);
        },
        look);
}

// On a whole pixel, equal calls look exactly alike.
TreeFace snapped(TreeFace face) {
    face.box.moveTopLeft(face.box.topLeft().toPoint());
    return face;
}

QByteArray lookOf(const TreeFace& face, Scheme scheme) {
    QByteArray look;
    QDataStream stream(&look, QIODevice::WriteOnly);
    stream << scheme << face.kind << face.state << face.wrong << face.form << face.label
           << face.detail << face.textSize << face.detailSize << face.pile << face.smallest
           << face.largest << (face.box.size() * 4).toSize();
    return look;
}

} // namespace

void TreeSprite::Stretch::set(QPointF origin, QPointF scale) {
    origin_ = origin;
    if (std::exchange(scale_, scale) != scale)
        update();
}

void TreeSprite::Stretch::applyTo(QMatrix4x4* matrix) const {
    matrix->translate(QVector3D(origin_));
    matrix->scale(QVector3D(QVector2D(scale_), 1));
    matrix->translate(-QVector3D(origin_));
}

void TreeSprite::setTree(TreeModel* tree) {
    if (tree_ == tree)
        return;
    if (tree_)
        tree_->disconnect(this);
    tree_ = tree;
    if (tree != nullptr) {
        connect(tree, &TreeModel::updated, this, &TreeSprite::follow);
        connect(tree, &TreeModel::posed, this, &TreeSprite::place);
    }
    emit treeChanged();
}

void TreeSprite::componentComplete() {
    EagerPicture::componentComplete();
    // All lines lie behind every node, so they are a neighbour of this item and not a child.
    linesPicture_.setZ(-1);
    connect(this, &QQuickItem::parentChanged, &linesPicture_, &QQuickItem::setParentItem);
    linesPicture_.setParentItem(parentItem());
    follow();
}

void TreeSprite::follow() {
    const TreeNode* node = tree_ ? tree_->nodeAt(index_) : nullptr;
    if (node == nullptr)
        return;
    setVisible(!node->hidden);
    linesPicture_.setVisible(!node->hidden);
    if (node->hidden)
        return;
    const Palette* palette = &paletteOf(tree_->preferences().scheme());
    const bool recoloured = std::exchange(palette_, palette) != palette;
    if (recoloured || lines_ != node->lines || face_.state != node->state) {
        lines_ = node->lines;
        showWithin(linesPicture_, treeLinesBounds(lines_).toAlignedRect(),
                   [lines = lines_, state = node->state, palette](QPainter& painter) {
                       paintTreeLines(painter, lines, state, *palette);
                   });
    }
    if (recoloured || face_ != snapped(*node)) {
        face_ = snapped(*node);
        ++paintings_;
        showWithin(
            *this, treeNodeBounds(face_).toAlignedRect(),
            [face = face_, palette](QPainter& painter) { paintTreeNode(painter, face, *palette); },
            lookOf(face_, tree_->preferences().scheme()));
    }
    place();
}

void TreeSprite::place() {
    const TreeMotion::Pose pose = tree_->motion().poseOf(index_);
    const QPoint corner = treeLinesBounds(lines_).toAlignedRect().topLeft();
    setPosition(treeNodeBounds(face_).toAlignedRect().topLeft() + pose.offset.toPoint());
    setOpacity(pose.opacity);
    linesPicture_.setPosition(corner + pose.offset.toPoint());
    linesPicture_.setOpacity(pose.opacity);

    const QPointF pull = pose.offset - pose.parentOffset;
    if (!lines_.edge || (pull.isNull() && !stretch_))
        return;
    if (!stretch_) {
        stretch_ = std::make_unique<Stretch>();
        stretch_->appendToItem(&linesPicture_);
    }
    const QPointF reach = lines_.edge->back() - lines_.edge->front();
    const auto scale = [this](qreal length, qreal more) {
        return std::abs(length) < lines_.unit / 4 ? 1 : std::clamp(1 + more / length, 0.01, 4.0);
    };
    stretch_->set(lines_.edge->back() - corner,
                  {scale(reach.x(), pull.x()), scale(reach.y(), pull.y())});
}

} // namespace hanoi
