#pragma once

#include "models/modes/lessons/pane_model.h"

namespace hanoi {

// For each size, the moves of every game that the class has finished in this lesson.
using Records = std::map<int, std::vector<int>>;

// The table of a record pane, with `missing` where no game has been finished.
std::vector<std::vector<lesson::Cell>> recordRows(const lesson::Pane& pane, const Records& records,
                                                  const Phrase& missing);

// A table whose hidden cells show one by one, or the record of the class's own games.
class TablePaneModel : public hanoi::PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lesson's stage owns it")
    Q_PROPERTY(QAbstractItemModel* cells READ cells CONSTANT)
    Q_PROPERTY(qreal span READ span NOTIFY spanChanged)
    Q_PROPERTY(qreal depth READ depth NOTIFY depthChanged)

public:
    TablePaneModel(const lesson::Pane& pane, const Preferences& preferences,
                   const Records& records);

    QAbstractItemModel* cells() { return &cells_; }

    qreal span() const { return span_; }
    qreal depth() const { return depth_; }

signals:
    void spanChanged();
    void depthChanged();

protected:
    void refresh() override;

private:
    struct Cell {
        QString text;
        QRectF box; // In ems, like the span and the depth of the whole table.
        bool heading;
        bool hidden;
        bool next;
        bool fresh;
    };

    const Records& records_;
    RowModel<Cell> cells_;
    qreal span_ = 1;
    qreal depth_ = 1;
};

} // namespace hanoi
