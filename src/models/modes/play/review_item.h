#pragma once

#include "models/common/eager_picture.h"
#include "models/modes/play/review.h"

namespace hanoi {

// A review's tree with the player's path beneath it. It is painted again only when it would show
// another part of the tree.
class ReviewItem : public hanoi::EagerPicture {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::Review* review MEMBER review_ NOTIFY reviewChanged)
    Q_PROPERTY(qreal unit MEMBER unit_ NOTIFY unitChanged)
    // Where she is on her path, or a negative x.
    Q_PROPERTY(QPointF here READ here NOTIFY hereChanged)

public:
    QPointF here() const { return here_; }
    const ReviewPicture& picture() const { return picture_; }
    // Goes to the nearest move of her path.
    Q_INVOKABLE void tap(QPointF at);

signals:
    void reviewChanged();
    void unitChanged();
    void hereChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;

private:
    Review* review_ = nullptr;
    qreal unit_ = 1;
    ReviewPicture picture_;
    std::tuple<RecursionPtr, Path, QSizeF, Language, Scheme, PegNames> painted_;
    QPointF here_{-1, 0};
};

} // namespace hanoi
