#pragma once

#include "models/common/painting.h"

#include <QQuickItem>

namespace hanoi {

// A picture that a second core begins to paint as soon as it is known, while this one goes on
// laying the page out.
class EagerPicture : public QQuickItem {
    Q_OBJECT
    QML_ANONYMOUS

public:
    using Drawing = Painting::Drawing;

    EagerPicture() { setFlag(ItemHasContents); }

    // Call it once the item has its size. Pictures of one size that are given the same `look` are
    // painted only once.
    void show(Drawing drawing, const QByteArray& look = {});
    // The same for a drawing whose painting has been begun already, at this item's size.
    void show(Drawing drawing, std::shared_ptr<Painting> begun);

protected:
    QSGNode* updatePaintNode(QSGNode* old, UpdatePaintNodeData* data) final;
    void itemChange(ItemChange change, const ItemChangeData& data) override;

private:
    Drawing drawing_;
    std::shared_ptr<Painting> painting_;
};

} // namespace hanoi
