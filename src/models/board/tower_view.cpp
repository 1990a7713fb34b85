#include "models/board/tower_view.h"

#include "text/call_text.h"
#include "text/numbers.h"
#include "theme/palette.h"

namespace hanoi {
namespace {

constexpr int kLiftTime = 110;
constexpr int kDropTime = 280;
constexpr int kRefusalTime = 1100;

bool isMarked(const Scene& scene, int disc) {
    return scene.marksCall && scene.roles && disc >= scene.roles->first &&
           disc <= scene.roles->last;
}

Phrase contentsOf(const Wording& wording, const Position& position, int peg) {
    std::vector<Phrase> discs;
    for (const int disc : discsOn(position, peg))
        discs.emplace_back(disc);
    if (discs.empty())
        return Phrase::tr("Peg %1: empty").with(wording.peg(peg));
    return Phrase::tr("Peg %1, from the bottom up: %2").with(wording.peg(peg), listOf(discs));
}

} // namespace

TowerView::TowerView() : BoardFace(towerBoard()) {
    discs_.role("box", &Disc::box)
        .role("colour", &Disc::colour)
        .role("label", &Disc::label)
        .role("striped", &Disc::striped)
        .role("reversed", &Disc::reversed)
        .role("marked", &Disc::marked)
        .role("lit", &Disc::lit)
        .role("refused", &Disc::refused)
        .role("raised", &Disc::raised);
    pegs_.role("column", &Peg::column)
        .role("rod", &Peg::rod)
        .role("block", &Peg::block)
        .role("name", &Peg::name)
        .role("role", &Peg::role)
        .role("contents", &Peg::contents)
        .role("active", &Peg::active)
        .role("returns", &Peg::returns)
        .role("goesRight", &Peg::goesRight)
        .role("wrapsRound", &Peg::wrapsRound);
    connect(&motion_, &QVariantAnimation::valueChanged, this, [this] {
        if (motion_.state() == QAbstractAnimation::Running)
            fillDiscs();
    });
    connect(&motion_, &QVariantAnimation::finished, this, [this] {
        fillDiscs();
        fillPegs();
    });
}

void TowerView::setBoard(Board* board) {
    motion_.stop();
    attach(board, *this);
    announcer_.announce();
}

void TowerView::setArea(QSizeF area) {
    // QML gives the width and the height one after the other.
    if (area == area_ || area.isEmpty())
        return;
    area_ = area;
    announcer_.announce();
    if (!hasScene())
        return;
    // Text that changes language can resize the board, which must not take a disc from the hand.
    // A new scene can resize it too, and before this view has heard of that scene.
    const TowerHand hand = scene().position == position_ ? hand_ : TowerHand();
    adopt(Change::Jump);
    hand_ = hand;
    places_ = targets();
    fillDiscs();
    fillPegs();
}

std::vector<QRectF> TowerView::targets() const {
    std::vector<QRectF> rects = layout_.discs(position_);
    if (hand_.disc() != 0)
        rects[hand_.disc() - 1] = hand_.heldRect(layout_);
    return rects;
}

void TowerView::adopt(Change change) {
    if (!hasScene()) {
        motion_.stop();
        hand_.putBack();
        return;
    }
    const Variant& variant = scene().variant;
    layout_ = {area_, scene().position.pieceCount(), variant.places,
               variant.puzzle->twins != Twins::None};
    if (change != Change::Step || scene().position != position_ || !board_->takesInput())
        hand_.putBack();
    position_ = scene().position;
    const std::vector<QRectF> before = std::exchange(places_, targets());
    const bool still = board_->preferences().reducedMotion();
    if (change == Change::Jump || before.size() != places_.size()) {
        motion_.stop();
    } else if (const auto& refusal = scene().refusal;
               change == Change::Refusal && refusal && refusal->move.piece > 0) {
        const int disc = refusal->move.piece;
        motion_.refuse(disc, before[disc - 1], layout_.lifted(disc, refusal->move.to),
                       places_[disc - 1], still ? 0 : kRefusalTime);
    } else if (before != places_) {
        motion_.fly(before, places_, false, fromHand_ && !still ? kDropTime : board_->duration());
    }
    fillDiscs();
    fillPegs();
    announcer_.announce();
}

template <class Gesture> void TowerView::handle(Gesture gesture) {
    if (!hasScene() || !board_->takesInput())
        return;
    if (const std::optional<Move> move = gesture()) {
        fromHand_ = true;
        board_->ask(*move);
        fromHand_ = false;
    }
    if (const std::vector<QRectF> before = std::exchange(places_, targets()); before != places_) {
        const bool still = hand_.isDragging() || board_->preferences().reducedMotion();
        motion_.fly(before, places_, true, still ? 0 : kLiftTime);
    }
    fillDiscs();
    fillPegs();
}

void TowerView::press(QPointF at) {
    if (board_ && !board_->takesInput())
        board_->touch();
    else
        handle([&] { return hand_.press(scene(), layout_, at); });
}

void TowerView::drag(QPointF to) {
    handle([&] {
        hand_.drag(to);
        return std::optional<Move>();
    });
}

void TowerView::release() {
    handle([&] { return hand_.release(layout_); });
}

void TowerView::pick(int peg) {
    if (peg >= 0 && peg < pegCount())
        handle([&] { return hand_.tapPeg(scene(), peg); });
}

bool TowerView::putBack() {
    const bool held = hand_.disc() != 0;
    handle([&] {
        hand_.putBack();
        return std::optional<Move>();
    });
    return held;
}

bool TowerView::type(const QString& text) {
    if (text.size() != 1)
        return false;
    const QChar key = halfWidth(text).front().toUpper();
    const int peg = key.unicode() - (key.isDigit() ? u'1' : u'A');
    pick(peg);
    return peg >= 0 && peg < pegCount();
}

QString TowerView::route() const {
    if (!hasScene() || !scene().showsRoute || !scene().spotlight)
        return {};
    const QRectF from = layout_.rod(scene().spotlight->from);
    const QRectF to = layout_.rod(scene().spotlight->to);
    const qreal tip = layout_.base().height() * 0.6;
    const qreal low = from.top() - tip;
    const qreal high = std::max(-tip, low - 8 * tip);
    const qreal x = to.center().x();
    const qreal lean = (from.center().x() < x ? -0.3 : 0.3) * tip;
    return QString::asprintf(
        "M%.1f %.1fC%.1f %.1f %.1f %.1f %.1f %.1fM%.1f %.1fL%.1f %.1fL%.1f %.1f", from.center().x(),
        low, from.center().x(), high, x, high, x, low, x - tip + lean, low - tip - lean, x, low,
        x + tip + lean, low - tip + lean);
}

void TowerView::fillDiscs() {
    if (!hasScene())
        return;
    const Scene& shown = scene();
    const Twins twins = shown.variant.puzzle->twins;
    const bool numbered = twins != Twins::Interchangeable || board_->preferences().twinNumbers();
    const QPointF offset = motion_.offset(layout_);
    std::vector<Disc> rows;
    rows.reserve(places_.size());
    for (int disc = 1; disc <= std::ssize(places_); ++disc) {
        const bool striped = twins != Twins::None && numbered && disc % 2 == 0;
        const bool flying = motion_.moves(disc);
        const bool held = hand_.disc() == disc;
        const auto& refusal = shown.refusal;
        rows.push_back({
            .box = places_[disc - 1].translated(flying ? offset : QPointF()),
            .colour = discColour(twins == Twins::None ? disc : pairOf(disc)),
            .label = numbered ? QString::number(disc) : QString(),
            .striped = striped,
            .reversed = striped && !held && (position_.reversedPairs() & bitOf(pairOf(disc))) != 0,
            .marked = isMarked(shown, disc),
            .lit = held || (shown.spotlight && shown.spotlight->piece == disc),
            .refused =
                refusal && hand_.disc() == 0 &&
                (refusal->move.piece == disc || std::ranges::count(refusal->blockers, disc) > 0),
            .raised = flying || held,
        });
    }
    discs_.assign(std::move(rows));
}

void TowerView::fillPegs() {
    if (!hasScene())
        return;
    const Scene& shown = scene();
    const Wording wording(shown.variant, board_->preferences().pegNames());
    const Language language = board_->preferences().language();
    const int count = shown.variant.places;
    const bool restricted = board_->isRestricted();
    std::vector<Peg> rows;
    for (int peg = 0; peg < count; ++peg) {
        QRectF block;
        for (const int disc : discsOn(position_, peg)) {
            if (isMarked(shown, disc) && !motion_.moves(disc))
                block |= places_[disc - 1];
        }
        rows.push_back({
            .column = layout_.column(peg),
            .rod = layout_.rod(peg),
            .block = block,
            .name = wording.peg(peg),
            .role = shown.roles ? roleOf(*shown.roles, peg).brief(language) : QString(),
            .contents = contentsOf(wording, position_, peg).prose(language),
            .active = hand_.disc() != 0 &&
                      peg == (hand_.isDragging() ? hand_.aimedPeg(layout_) : hand_.peg()),
            .goesRight = restricted && peg + 1 < count && shown.rules->allows(peg, peg + 1),
            .returns = restricted && peg + 1 < count && shown.rules->allows(peg + 1, peg),
            .wrapsRound = restricted && peg + 1 == count && shown.rules->allows(peg, 0),
        });
    }
    pegs_.assign(std::move(rows));
}

} // namespace hanoi
