#pragma once

#include "layout/table_layout.h"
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
    Q_PROPERTY(QSizeF area READ area WRITE setArea NOTIFY areaChanged)
    Q_PROPERTY(int leastEm READ leastEm WRITE setLeastEm NOTIFY leastEmChanged)
    Q_PROPERTY(int em READ em NOTIFY emChanged)
    Q_PROPERTY(qreal depth READ depth NOTIFY depthChanged)
    Q_PROPERTY(qreal lineHeight READ lineHeight CONSTANT)
    Q_PROPERTY(qreal padding READ padding CONSTANT)

public:
    static constexpr qreal kLineHeight = 1.2; // In ems.

    TablePaneModel(const lesson::Pane& pane, const Preferences& preferences,
                   const Records& records);

    QAbstractItemModel* cells() { return &cells_; }

    QSizeF area() const { return area_; }
    void setArea(QSizeF area) { set(area_, area); }
    int leastEm() const { return leastEm_; }
    void setLeastEm(int em) { set(leastEm_, std::max(1, em)); }
    int em() const { return table_.em; }
    qreal depth() const { return table_.height; }
    qreal lineHeight() const { return kLineHeight; }
    qreal padding() const { return kCellPadding; }

signals:
    void areaChanged();
    void leastEmChanged();
    void emChanged();
    void depthChanged();

protected:
    void refresh() override;

private:
    struct Cell {
        QString text;
        QRectF box;
        bool heading;
        bool hidden;
        bool next;
        bool fresh;
    };

    const Records& records_;
    RowModel<Cell> cells_;
    QSizeF area_;
    int leastEm_ = 32;
    TablePicture table_;
};

} // namespace hanoi
