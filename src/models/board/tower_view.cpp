#include "models/board/tower_view.h"

#include "paint/tower_marks.h"
#include "text/call_text.h"
#include "text/numbers.h"
#include "theme/palette.h"

namespace hanoi {
namespace {

constexpr int kLiftTime = 140;
constexpr int kDropTime = 420;
constexpr int kRefusalTime = 1200;

bool isMarked(const Scene& scene, int disc) {
    return scene.marksCall && scene.roles && disc >= scene.roles->first &&
           disc <= scene.roles->last;
}

// Of two discs on one peg, the one with the higher rank lies lower.
int rankOf(const Position& position, int disc) {
    return (position.reversedPairs() & bitOf(pairOf(disc))) != 0 ? twinOf(disc) : disc;
}

QColor inkOfRole(const Call& call, int peg, const Palette& palette) {
    return peg == call.to ? palette.good : peg == call.from ? palette.source : palette.spare;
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
        .role("discLayer", &Disc::layer)
        .role("haloLayer", &Disc::haloLayer)
        .role("reversed", &Disc::reversed)
        .role("marked", &Disc::marked)
        .role("lit", &Disc::lit)
        .role("refused", &Disc::refused)
        .role("raised", &Disc::raised);
    pegs_.role("column", &Peg::column)
        .role("shaft", &Peg::shaft)
        .role("plate", &Peg::plate)
        .role("name", &Peg::name)
        .role("role", &Peg::role)
        .role("stackedRole", &Peg::stackedRole)
        .role("roleInk", &Peg::roleInk)
        .role("contents", &Peg::contents)
        .role("trades", &Peg::trades);
    connect(&motion_, &QVariantAnimation::valueChanged, this, [this] {
        if (motion_.state() != QAbstractAnimation::Running)
            return;
        fillDiscs();
        announcer_.announce();
    });
    connect(&motion_, &QVariantAnimation::finished, this, &TowerView::fill);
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
    layOutAgain();
}

void TowerView::setPicture(bool picture) {
    if (std::exchange(picture_, picture) != picture)
        layOutAgain();
}

void TowerView::setLegible(int height) {
    if (std::exchange(legible_, height) != height)
        layOutAgain();
}

void TowerView::layOutAgain() {
    announcer_.announce();
    if (!hasScene())
        return;
    // Text that changes language can resize the board, which must not take a disc from the hand.
    // A new scene can resize it too, and before this view has heard of that scene.
    const TowerHand hand = scene().position == position_ ? hand_ : TowerHand();
    adopt(Change::Jump);
    hand_ = hand;
    places_ = targets();
    fill();
}

ToyLook TowerView::wantedLook() const {
    const Puzzle& puzzle = *scene().variant.puzzle;
    const bool twins = puzzle.twins != Twins::None;
    const TowerLayout layout(area_, scene().position.pieceCount(), scene().variant.places, twins,
                             picture_ ? TowerUse::Picture : TowerUse::Board);
    return {.layout = layout,
            .scheme = board_->preferences().scheme(),
            .traffic = puzzle.traffic,
            .twins = twins,
            .twinsToldApart = puzzle.twins == Twins::Ordered || board_->preferences().twinNumbers(),
            .numbered = !picture_ && layout.resting(1, 0, 0).height() >= legible_};
}

std::vector<QRectF> TowerView::targets() const {
    std::vector<QRectF> rects = layout().discs(position_);
    if (hand_.disc() == 0)
        return rects;
    QRectF pile;
    for (int disc = 1; disc <= std::ssize(rects); ++disc) {
        if (isHeld(disc))
            pile |= rects[disc - 1];
    }
    const QPointF lift = hand_.heldRect(layout(), pile).topLeft() - pile.topLeft();
    for (int disc = 1; disc <= std::ssize(rects); ++disc) {
        if (isHeld(disc))
            rects[disc - 1].translate(lift);
    }
    return rects;
}

bool TowerView::isHeld(int disc) const {
    return hand_.disc() == disc || (hand_.disc() == 1 && disc <= scene().block);
}

void TowerView::adopt(Change change) {
    if (!hasScene()) {
        motion_.stop();
        hand_.putBack();
        return;
    }
    look_ = wantedLook();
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
        motion_.refuse(disc, before[disc - 1], layout().lifted(disc, refusal->move.to),
                       places_[disc - 1], still ? 0 : kRefusalTime);
    } else if (before != places_) {
        motion_.fly(before, places_, false, fromHand_ && !still ? kDropTime : board_->duration());
    }
    const std::vector<Peg> pegsBefore = pegs_.rows();
    fill();
    if (change == Change::Step && scene().handsOverRoles && !still)
        handOverRoles(pegsBefore);
    emit adopted();
}

void TowerView::handOverRoles(const std::vector<Peg>& before) {
    const std::vector<Peg>& now = pegs_.rows();
    for (int to = 0; to < std::ssize(now) && before.size() == now.size(); ++to) {
        // Of several spares, it is the one that is a spare no longer whose role has gone.
        for (int from = 0; from < std::ssize(now) && now[to].role != before[to].role; ++from) {
            if (before[from].role == now[to].role && before[from].role != now[from].role)
                emit roleHandedOver(from, to);
        }
    }
}

void TowerView::ask(std::optional<Move> move) {
    if (!move)
        return;
    fromHand_ = true;
    board_->ask(*move);
    fromHand_ = false;
}

template <class Gesture> void TowerView::handle(Gesture gesture) {
    if (!hasScene() || !board_->takesInput())
        return;
    gesture();
    if (const std::vector<QRectF> before = std::exchange(places_, targets()); before != places_) {
        const bool still = hand_.isDragging() || board_->preferences().reducedMotion();
        const bool lifts = hand_.disc() != 0;
        motion_.fly(before, places_, lifts, still ? 0 : lifts ? kLiftTime : kDropTime);
    }
    fill();
}

void TowerView::press(QPointF at) {
    if (board_ && !board_->takesInput())
        board_->touch();
    // The touch may have given the board back to the player.
    handle([&] { hand_.press(scene(), layout(), at); });
}

void TowerView::drag(QPointF to) {
    handle([&] { hand_.drag(to); });
}

void TowerView::release() {
    handle([&] { ask(hand_.release(scene(), layout())); });
}

void TowerView::cancel() {
    handle([&] { hand_.cancel(); });
}

void TowerView::pick(int peg) {
    if (peg >= 0 && peg < pegCount())
        handle([&] { ask(hand_.tapPeg(scene(), peg)); });
}

bool TowerView::putBack() {
    const bool held = hand_.disc() != 0;
    handle([&] { hand_.putBack(); });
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

std::optional<Gathering> TowerView::ghosts() const {
    if (!hasScene() || !scene().needed)
        return std::nullopt;
    Gathering missing = *scene().needed;
    for (const int disc : discsOn(scene().position, missing.peg)) {
        if (disc == missing.last)
            --missing.last;
    }
    return missing.last >= missing.first ? std::optional(missing) : std::nullopt;
}

int TowerView::ghostLayer() const {
    const std::optional<Gathering> missing = ghosts();
    return missing ? RodLayer - 2 * missing->last - 2 : 0;
}

int TowerView::threadedPeg() const {
    return threadedRod_.isEmpty() ? -1 : layout().pegAt(threadedRod_.center().x());
}

std::optional<Move> TowerView::route() const {
    if (!hasScene() || picture_ || !scene().showsRoute)
        return std::nullopt;
    return scene().spotlight;
}

std::optional<int> TowerView::flag() const {
    return hasScene() ? scene().flag : std::nullopt;
}

void TowerView::fill() {
    fillDiscs();
    fillPegs();
    announcer_.announce();
}

void TowerView::fillDiscs() {
    if (!hasScene())
        return;
    const Scene& shown = scene();
    const QPointF offset = motion_.offset(layout());
    QRectF sliding;
    std::vector<Disc> rows;
    rows.reserve(places_.size());
    for (int disc = 1; disc <= std::ssize(places_); ++disc) {
        const bool held = isHeld(disc);
        const QRectF box = places_[disc - 1].translated(motion_.moves(disc) ? offset : QPointF());
        if (motion_.moves(disc))
            sliding |= box;
        const int rank = rankOf(position_, disc);
        const auto& refusal = shown.refusal;
        const bool lit = held || (shown.spotlight && shown.spotlight->piece == disc);
        const bool refused =
            refusal && hand_.disc() == 0 &&
            (refusal->move.piece == disc || std::ranges::count(refusal->blockers, disc) > 0);
        // The marked discs share one halo, behind the largest of them.
        const int haloRank = lit || refused || !isMarked(shown, disc) ? rank : shown.roles->last;
        const int rods = isRaised(disc) ? ThreadedRodLayer : RodLayer;
        rows.push_back({
            .box = {{std::round(box.left()), std::round(box.top())}, box.size()},
            .layer = rods - 2 * rank,
            .haloLayer = rods - 2 * std::max(rank, haloRank) - 1,
            .reversed = look_.ofDisc(disc).striped && rank != disc && !isRaised(disc),
            .marked = isMarked(shown, disc),
            .lit = lit,
            .refused = refused,
            .raised = isRaised(disc),
        });
    }
    threadedRod_ = {};
    if (!sliding.isEmpty() && layout().isOverRod(sliding)) {
        QRectF shaft = layout().rod(layout().pegAt(sliding.center().x()));
        shaft.setBottom(std::round(sliding.top()));
        // The rounded tip alone is still inside the hole.
        if (shaft.height() >= shaft.width() / 2)
            threadedRod_ = shaft;
    }
    discs_.assign(std::move(rows));
}

void TowerView::fillPegs() {
    if (!hasScene())
        return;
    const Scene& shown = scene();
    const Wording wording(shown.variant, board_->preferences().pegNames());
    const Language language = board_->preferences().language();
    std::vector<Peg> rows;
    for (int peg = 0; peg < pegCount(); ++peg) {
        QRectF shaft = layout().rod(peg);
        for (const int disc : discsOn(position_, peg)) {
            if (!isRaised(disc))
                shaft.setBottom(std::round(places_[disc - 1].top()));
        }
        const Phrase role = shown.roles ? roleOf(*shown.roles, peg) : Phrase();
        rows.push_back({
            .column = layout().column(peg),
            .shaft = shaft,
            .plate = namePlate(layout(), peg, look_.traffic),
            .name = wording.peg(peg),
            .role = role.title(language),
            .stackedRole = role.prose(language),
            .roleInk = inkOfRole(shown.roles.value_or(Call()), peg, paletteOf(look_.scheme)),
            .contents = contentsOf(wording, position_, peg).prose(language),
            .trades =
                shown.comingRoles && !role.isEmpty() && roleOf(*shown.comingRoles, peg) != role,
        });
    }
    pegs_.assign(std::move(rows));
}

} // namespace hanoi
