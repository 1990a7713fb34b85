#include "models/modes/play/review_item.h"

#include "paint/lettering.h"
#include "paint/review_painter.h"

namespace hanoi {

void ReviewItem::componentComplete() {
    EagerPicture::componentComplete();
    connect(review_, &ViewModel::updated, this, &QQuickItem::polish);
    connect(&review_->preferences(), &Preferences::themeChanged, this, &QQuickItem::polish);
    for (const auto change : {&QQuickItem::widthChanged, &QQuickItem::heightChanged})
        connect(this, change, this, &QQuickItem::polish);
    polish();
}

void ReviewItem::updatePolish() {
    if (std::min(width(), height()) < 100 * unit_)
        return;
    const Preferences& preferences = review_->preferences();
    const Attempt& attempt = review_->attempt();
    const auto& legs = review_->legs();
    const int made = review_->movesMade();
    Cursor way(review_->way());
    if (const auto leg =
            std::ranges::find_if(legs, [made](const Leg& each) { return each.last >= made; });
        leg != legs.end())
        way.seek(
            std::min(leg->from + (leg->follows ? made - leg->first : 1), way.recursion()->moves()));
    picture_ = layOutReview(way, legs, size(),
                            {.wording = Wording(attempt.problem().variant, preferences.pegNames()),
                             .language = preferences.language(),
                             .emsOf =
                                 [](const QString& text) {
                                     return TextStyle{32, true}.widthOf(text) / 32;
                                 },
                             .labelSize = std::round(32 * unit_),
                             .leastSize = std::max(14.0, std::round(20 * unit_)),
                             .corner = 60 * unit_});
    const QPointF here = picture_.pointAfter(made, legs).value_or(QPointF(-1, 0));
    if (std::exchange(here_, here) != here)
        emit hereChanged();

    const std::tuple look{review_->way(),         picture_.tree.subtree, size(),
                          preferences.language(), preferences.scheme(),  preferences.pegNames()};
    if (std::exchange(painted_, look) == look)
        return;
    QList<int> sizes;
    std::vector<Count> wasted{0};
    for (int move = 1; move <= attempt.movesRecorded(); ++move) {
        sizes.append(attempt.problem().puzzle().sizeOf(attempt.move(move).piece));
        wasted.push_back(wasted.back() + attempt.costOf(move).value_or(0));
    }
    show([picture = picture_, sizes, wasted, &palette = paletteOf(preferences.scheme())](
             QPainter& painter) { paintReview(painter, picture, sizes, wasted, palette); });
}

void ReviewItem::tap(QPointF at) {
    std::optional<std::pair<qreal, int>> nearest;
    for (int made = 0; made <= review_->attempt().movesRecorded(); ++made) {
        if (const auto point = picture_.pointAfter(made, review_->legs());
            point && (!nearest || QLineF(*point, at).length() < nearest->first))
            nearest = {QLineF(*point, at).length(), made};
    }
    if (nearest)
        review_->goTo(nearest->second);
}

} // namespace hanoi
