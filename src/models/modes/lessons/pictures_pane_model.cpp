#include "models/modes/lessons/pictures_pane_model.h"

namespace hanoi {

PicturesPaneModel::PicturesPaneModel(const lesson::Pane& pane, const Problem& problem,
                                     const Preferences& preferences)
    : PaneModel(pane, preferences) {
    pictures_.role("board", &Picture::board)
        .role("caption", &Picture::caption)
        .role("hidden", &Picture::hidden)
        .role("fresh", &Picture::fresh)
        .role("later", &Picture::later)
        .role("field", &Picture::field);
    for (const lesson::Picture& picture : pane.pictures) {
        Scene scene = Scene::of(problem, picture.position);
        scene.spotlight = picture.move;
        if (pane.block > 0) {
            scene.roles = Call{.last = pane.block};
            scene.marksCall = true;
        }
        boards_.push_back(std::make_unique<Board>(preferences));
        boards_.back()->show(std::move(scene));
    }
}

void PicturesPaneModel::refresh() {
    std::vector<Picture> rows;
    int index = 0;
    for (const lesson::Picture& picture : pane().pictures) {
        Board* board = boards_[rows.size()].get();
        const bool hidden = picture.hidden && index >= revealed();
        QString caption = hidden ? QString() : prose(picture.caption);
        if (picture.move && !hidden)
            caption += ".  " + Wording(board->scene().variant, preferences().pegNames())
                                   .move(*picture.move)
                                   .brief(language());
        rows.push_back({board, caption, hidden, picture.hidden && isFresh(index),
                        hidden && !isNext(index), picture.field});
        index += picture.hidden ? 1 : 0;
    }
    pictures_.assign(std::move(rows));
}

} // namespace hanoi
