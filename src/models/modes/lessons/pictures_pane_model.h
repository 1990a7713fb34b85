#pragma once

#include "models/modes/lessons/pane_model.h"

namespace hanoi {

// Still pictures of the positions of one solution.
class PicturesPaneModel : public hanoi::PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lesson's stage owns it")
    Q_PROPERTY(QAbstractItemModel* pictures READ pictures CONSTANT)

public:
    PicturesPaneModel(const lesson::Pane& pane, const Problem& problem,
                      const Preferences& preferences);

    QAbstractItemModel* pictures() { return &pictures_; }

protected:
    void refresh() override;

private:
    struct Picture {
        Board* board;
        QString caption;
        bool hidden;
        bool fresh;
        bool later; // Not even its frame shows, since the frames could be counted.
        QString field;
    };

    std::vector<std::unique_ptr<Board>> boards_;
    RowModel<Picture> pictures_;
};

} // namespace hanoi
