#pragma once

#include "models/board/board.h"

#include <QPointer>

namespace hanoi {

// What each kind of board does with a Board: draws its scenes, and turns keys into moves.
class BoardFace {
public:
    explicit BoardFace(const BoardKind& kind) : kind_(kind) {}
    BoardFace(const BoardFace&) = delete;
    BoardFace& operator=(const BoardFace&) = delete;
    virtual ~BoardFace() { leaveBoard(); }

    // Each returns whether it did anything.
    virtual bool type(const QString& text) = 0;
    virtual bool putBack() = 0;
    virtual void pick(int index) = 0;

protected:
    // A new scene, or the same one after a preference has changed how it looks.
    virtual void adopt(Change change) = 0;
    // `self` is this face as an object, which the connections must not outlive.
    void attach(Board* board, QObject& self);
    // A face outlives a change to the other kind of board by a moment, in which it must do nothing.
    bool hasScene() const { return board_ && &board_->kind() == &kind_; }
    const Scene& scene() const { return board_->scene(); }

    QPointer<Board> board_;

private:
    void leaveBoard();

    const BoardKind& kind_;
};

} // namespace hanoi
