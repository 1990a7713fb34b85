#pragma once

#include "layout/table_layout.h"
#include "models/modes/lessons/class_record.h"
#include "models/modes/lessons/pane_model.h"

namespace hanoi {

// A table whose hidden cells show one by one, and which may take the class's own numbers. A list is
// a table of one column.
class TablePaneModel : public hanoi::PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lesson's stage owns it")
    Q_PROPERTY(QAbstractItemModel* cells READ cells CONSTANT)
    Q_PROPERTY(QSizeF area READ area WRITE setArea NOTIFY areaChanged)
    Q_PROPERTY(int leastEm READ leastEm WRITE setLeastEm NOTIFY leastEmChanged)
    Q_PROPERTY(int em READ em NOTIFY emChanged)
    Q_PROPERTY(qreal depth READ depth NOTIFY depthChanged)
    Q_PROPERTY(bool isCode READ isCode CONSTANT)
    Q_PROPERTY(qreal towerRoom READ towerRoom CONSTANT)
    Q_PROPERTY(qreal lineHeight READ lineHeight CONSTANT)
    Q_PROPERTY(qreal formulaHeight READ formulaHeight CONSTANT)
    Q_PROPERTY(qreal padding READ padding CONSTANT)

public:
    static constexpr qreal kLineHeight = 1.2; // In ems.
    static constexpr qreal kFormulaHeight = 1.42;
    static constexpr int kTowerRoom = 3;

    TablePaneModel(const lesson::Pane& pane, const Preferences& preferences, ClassRecord& record);

    QAbstractItemModel* cells() { return &cells_; }
    // Returns why the text is no number, or nothing. An empty one rubs the number out.
    Q_INVOKABLE QString give(const QString& name, const QString& typed);

    QSizeF area() const { return area_; }
    void setArea(QSizeF area) { set(area_, area); }
    int leastEm() const { return leastEm_; }
    void setLeastEm(int em) { set(leastEm_, std::max(1, em)); }
    int em() const { return table_.em; }
    qreal depth() const { return table_.height; }
    bool isCode() const { return pane().isCode; }
    qreal towerRoom() const { return kTowerRoom; }
    qreal lineHeight() const { return kLineHeight; }
    qreal formulaHeight() const { return kFormulaHeight; }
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
        bool latest;
        QString ours;
        int tower;
        QString field;
    };

    QString textOf(const lesson::Cell& cell) const;
    void layOut();

    ClassRecord& record_;
    RowModel<Cell> cells_;
    QSizeF area_;
    int leastEm_ = 32;
    TablePicture table_;
};

} // namespace hanoi
