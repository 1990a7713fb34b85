#include "models/board/ring_item.h"

#include "models/common/painting.h"
#include "paint/ring_painter.h"
#include "session/frame_beat.h"
#include "text/numbers.h"
#include "theme/fonts.h"

#include <QPainter>
#include <QQuickWindow>

namespace hanoi {
namespace {

std::uint64_t ringsOf(Move move) {
    return move.lastPiece() > kMaxSize ? 0 : bitOf(move.piece) | bitOf(move.lastPiece());
}

RingMarks marksOf(const Scene& scene, const Preferences& preferences) {
    RingMarks marks;
    if (scene.marksCall && scene.roles)
        marks.responsible = bitsUpTo(scene.roles->last);
    if (scene.spotlight)
        marks.current = ringsOf(*scene.spotlight);
    if (scene.refusal) {
        marks.refused = ringsOf(scene.refusal->move);
        for (const int ring : scene.refusal->blockers)
            marks.blocking |= bitOf(ring) & ~marks.refused;
    }
    if (preferences.showMovable() && scene.grip == Grip::ByRules) {
        for (const Move move : scene.rules->legalMoves(scene.position))
            marks.movable |= ringsOf(move);
    }
    marks.bits = scene.roles && (scene.isGame ? preferences.showBinary() : preferences.showGray());
    return marks;
}

} // namespace

RingItem::RingItem() : BoardFace(ringBoard()) {
    constexpr int kTypingPause = 1200;
    rings_.role("column", &Ring::column).role("description", &Ring::description);
    setAntialiasing(true);
    motion_.setStartValue(0.0);
    motion_.setEndValue(1.0);
    typing_.setSingleShot(true);
    typing_.setInterval(kTypingPause);
    connect(&motion_, &QVariantAnimation::valueChanged, this, &RingItem::advance);
    // At a fractional scale, patches can leave faint seams.
    connect(&motion_, &QVariantAnimation::finished, this, &RingItem::redraw);
    connect(&typing_, &QTimer::timeout, this, &RingItem::turnTyped);
}

void RingItem::setBoard(Board* board) {
    attach(board, *this);
    announcer_.announce();
}

void RingItem::setPicture(bool picture) {
    picture_ = picture;
    adopt(Change::Step);
}

void RingItem::geometryChange(const QRectF& now, const QRectF& before) {
    QQuickPaintedItem::geometryChange(now, before);
    adopt(Change::Step);
}

RingLayout RingItem::layout() const {
    const Preferences& preferences = board_->preferences();
    return {size().expandedTo({1, 1}), position_.pieceCount(),
            preferences.ringBeads() ? RingView::Beads : RingView::Toy, preferences.ringMirror(),
            picture_ ? RingUse::Picture : RingUse::Board};
}

void RingItem::adopt(Change change) {
    if (!hasScene())
        return;
    const Scene& scene = board_->scene();
    if (change == Change::Jump || scene.position != position_) {
        motion_.stop();
        move_.reset();
        held_ = 0;
        typed_.clear();
        if (change != Change::Jump && board_->duration() > 0 &&
            scene.position.pieceCount() == position_.pieceCount()) {
            for (const Move move : scene.rules->legalMoves(position_)) {
                if (*scene.rules->apply(position_, move) == scene.position)
                    move_ = move;
            }
        }
        position_ = scene.position;
        if (move_) {
            // The other panes change in this frame, and the rings have hardly begun to move.
            resting_ = true;
            FrameBeat::instance().afterNextFrame(*this, [this] {
                resting_ = false;
                redraw();
            });
            motion_.setDuration(board_->duration());
            motion_.start();
        }
    }
    marks_ = marksOf(scene, board_->preferences());
    marks_.numbers = !picture_;

    const RingLayout columns = layout();
    std::vector<Ring> rows;
    for (int ring = 1; ring <= position_.pieceCount() && !picture_; ++ring) {
        const Phrase state = position_.placeOf(ring) == kRingOn ? Phrase::tr("Ring %1: on")
                                                                : Phrase::tr("Ring %1: off");
        rows.push_back(
            {columns.column(ring), state.with(ring).prose(board_->preferences().language())});
    }
    rings_.assign(std::move(rows));
    frame_ = currentFrame();
    redraw();
    announcer_.announce();
}

RingScene RingItem::currentFrame() const {
    return layout().scene(position_, move_, motion_.currentValue().toReal());
}

void RingItem::advance() {
    if (!hasScene())
        return;
    const RingScene before = std::exchange(frame_, currentFrame());
    if (const QRectF changed = changedArea(before, frame_); !changed.isEmpty() && !resting_)
        update(changed.toAlignedRect());
}

// After a plain update(), the next update of a part would narrow the repaint to that part.
void RingItem::redraw() {
    if (!resting_)
        update(boundingRect().toAlignedRect());
}

void RingItem::paint(QPainter* painter) {
    if (!hasScene())
        return;
    RingMarks marks = marks_;
    marks.current |= bitOf(held_);
    const QRectF area = painter->hasClipping() ? painter->clipBoundingRect() : boundingRect();
    // Each core gets about as many parts as the other.
    qreal sum = 0;
    int parts = 0;
    for (const RingPart& part : frame_.parts) {
        if (const QRectF seen = part.reach() & area; !seen.isEmpty()) {
            sum += seen.center().x();
            ++parts;
        }
    }
    paintInHalves(*painter, area, sum / std::max(1, parts),
                  [&, placed = layout(),
                   colours = RingColours::of(board_->preferences().scheme())](QPainter& half) {
                      paintRings(half, placed, frame_, marks, colours, interfaceFont(20));
                  });
}

void RingItem::press(QPointF at) {
    if (!hasScene())
        return;
    if (!board_->takesInput()) {
        board_->touch();
        return;
    }
    held_ = layout().ringAt(at, position_);
    pressedAt_ = at;
    redraw();
}

// Dragging a ring down takes it off and dragging it up puts it on, whichever it is now.
void RingItem::drag(QPointF to) {
    const qreal down = to.y() - pressedAt_.y();
    // A finger on a whiteboard slides as it taps, and by more pixels on a finer screen.
    const qreal slip = std::max(32.0, window() ? window()->height() / 32.0 : 0);
    if (held_ == 0 || !hasScene() || std::abs(down) <= slip)
        return;
    board_->ask(ringMove(std::exchange(held_, 0), down > 0 ? kRingOff : kRingOn));
    redraw();
}

void RingItem::release() {
    if (held_ != 0)
        turn(std::exchange(held_, 0));
    redraw();
}

bool RingItem::putBack() {
    const bool pending = held_ != 0 || !typed_.isEmpty();
    held_ = 0;
    typed_.clear();
    adopt(Change::Step);
    return pending;
}

void RingItem::turn(int ring) {
    if (!hasScene() || !board_->takesInput())
        return;
    const bool isOff =
        ring >= 1 && ring <= position_.pieceCount() && position_.placeOf(ring) == kRingOff;
    board_->ask(ringMove(ring, isOff ? kRingOn : kRingOff));
}

bool RingItem::isMirrored() const {
    return board_ && board_->preferences().ringMirror();
}

bool RingItem::offersPair() const {
    return hasScene() && board_->scene().grip == Grip::ByRules &&
           board_->scene().variant.puzzle->movesInPairs;
}

bool RingItem::pairCanMove() const {
    return offersPair() &&
           std::ranges::any_of(board_->scene().rules->legalMoves(position_), &Move::paired);
}

void RingItem::turnPair() {
    if (pairCanMove())
        board_->ask(ringMove(1, 1 - position_.placeOf(1), true));
}

void RingItem::turnTyped() {
    typing_.stop();
    if (!typed_.isEmpty())
        turn(std::exchange(typed_, {}).toInt());
    announcer_.announce();
}

bool RingItem::type(const QString& text) {
    const QString key = halfWidth(text);
    if (!hasScene() || key.size() != 1)
        return false;
    if (key == "&" || (key == "0" && typed_.isEmpty())) {
        turnPair();
    } else if (key[0] >= u'0' && key[0] <= u'9') {
        typed_ += key;
        typing_.start();
        if (typed_.toInt() * 10 > position_.pieceCount())
            turnTyped();
    } else if (key == " " && !typed_.isEmpty()) {
        turnTyped();
    } else {
        return false;
    }
    announcer_.announce();
    return true;
}

} // namespace hanoi
