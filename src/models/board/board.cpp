#include "models/board/board.h"

#include "models/board/board_face.h"

namespace hanoi {

Board::Board(const Preferences& preferences) : preferences_(preferences) {
    const Problem empty = Problem::usual({&defaultPuzzle(), 0, 3});
    show(Scene::of(empty, empty.start));
}

void Board::show(Scene scene, Change change, int duration) {
    if (scene.variant != scene_.variant)
        change = Change::Jump;
    scene_ = std::move(scene);
    duration_ = preferences_.reducedMotion() ? 0 : duration;
    announcer_.announce();
    emit shown(change);
}

QString Board::face() const {
    return kind().pick<QString>("TowerBoard.qml", "RingBoard.qml");
}

bool Board::press(const KeyPress& press) {
    if (face_ == nullptr || !takesInput())
        return false;
    return press.keys.key() == Qt::Key_Escape ? face_->putBack()
                                              : !press.isAutoRepeat && face_->type(press.text);
}

void Board::pick(int index) {
    if (face_ != nullptr && takesInput() && index >= 0 && index < pickCount())
        face_->pick(index);
}

} // namespace hanoi
