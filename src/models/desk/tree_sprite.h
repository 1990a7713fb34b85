#pragma once

#include "models/common/eager_picture.h"
#include "models/desk/tree_model.h"

namespace hanoi {

// The picture of one row of a tree, which places itself, with that of the edge that leads to it.
class TreeSprite : public hanoi::EagerPicture {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::TreeModel* tree READ tree WRITE setTree NOTIFY treeChanged)
    Q_PROPERTY(int index MEMBER index_ NOTIFY indexChanged)
    Q_PROPERTY(int revision MEMBER revision_ NOTIFY revisionChanged)

public:
    TreeModel* tree() const { return tree_; }
    void setTree(TreeModel* tree);

signals:
    void treeChanged();
    void indexChanged();
    void revisionChanged();

protected:
    void componentComplete() override;

private:
    void follow();

    QPointer<TreeModel> tree_;
    int index_ = -1;
    int revision_ = 0;
    EagerPicture edge_;
};

} // namespace hanoi
