#include "models/board/board_face.h"

namespace hanoi {

void BoardFace::leaveBoard() {
    if (board_ && board_->face_ == this)
        board_->face_ = nullptr;
}

void BoardFace::attach(Board* board, QObject& self) {
    leaveBoard();
    if (board_) {
        board_->disconnect(&self);
        board_->preferences().disconnect(&self);
    }
    board_ = board;
    if (board == nullptr)
        return;
    board->face_ = this;
    QObject::connect(board, &Board::shown, &self, [this](Change change) { adopt(change); });
    for (const auto look : {&Preferences::wordingChanged, &Preferences::themeChanged,
                            &Preferences::circledPegsChanged, &Preferences::twinNumbersChanged,
                            &Preferences::showMovableChanged, &Preferences::showGrayChanged,
                            &Preferences::ringBeadsChanged, &Preferences::ringMirrorChanged})
        QObject::connect(&board->preferences(), look, &self, [this] { adopt(Change::Step); });
    adopt(Change::Jump);
}

} // namespace hanoi
