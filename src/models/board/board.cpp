#include "models/board/board.h"

#include "models/common/preferences.h"

namespace hanoi {

Board::Board(const Preferences& preferences) : preferences_(preferences) {
    const Problem empty = Problem::between({&catalogue().front(), 0, 3}, 0, 0);
    scene_ = Scene::of(empty, empty.start);
    connect(&preferences, &Preferences::changed, this, [this] { emit shown(Change::Step); });
}

void Board::show(Scene scene, Change change, int duration) {
    if (scene.variant != scene_.variant)
        change = Change::Jump;
    scene_ = std::move(scene);
    duration_ = preferences_.reducedMotion ? 0 : duration;
    emit shown(change);
}

} // namespace hanoi
