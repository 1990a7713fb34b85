#pragma once

#include "models/common/eager_picture.h"
#include "models/desk/tree_model.h"

namespace hanoi {

// The picture of one row of a tree, which places itself, with that of its lines. Each is painted
// again only when it would look different.
class TreeSprite : public hanoi::EagerPicture {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::TreeModel* tree READ tree WRITE setTree NOTIFY treeChanged)
    Q_PROPERTY(int index MEMBER index_ NOTIFY indexChanged)

public:
    TreeModel* tree() const { return tree_; }
    void setTree(TreeModel* tree);
    // How often its node has been painted.
    int paintings() const { return paintings_; }

signals:
    void treeChanged();
    void indexChanged();

protected:
    void componentComplete() override;

private:
    // Keeps both ends of an edge on their nodes while those move.
    class Stretch : public QQuickTransform {
    public:
        void set(QPointF origin, QPointF scale);
        void applyTo(QMatrix4x4* matrix) const override;

    private:
        QPointF origin_;
        QPointF scale_{1, 1};
    };

    void follow();
    void place();

    QPointer<TreeModel> tree_;
    int index_ = -1;
    int paintings_ = 0;
    const Palette* palette_ = nullptr;
    TreeFace face_;
    TreeLines lines_;
    EagerPicture linesPicture_;
    std::unique_ptr<Stretch> stretch_;
};

} // namespace hanoi
