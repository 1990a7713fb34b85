#pragma once

#include "layout/tree_layout.h"
#include "models/desk/desk_pane.h"

namespace hanoi {

// The visible nodes of the replay's calls or, while the desk has a game, of its plan.
class TreeModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QSizeF area READ area WRITE setArea NOTIFY areaChanged)
    Q_PROPERTY(int labelSize READ labelSize WRITE setLabelSize NOTIFY labelSizeChanged)
    Q_PROPERTY(int detailSize READ detailSize WRITE setDetailSize NOTIFY detailSizeChanged)
    Q_PROPERTY(QAbstractItemModel* nodes READ nodes CONSTANT)
    Q_PROPERTY(QString heading READ heading NOTIFY headingChanged)
    Q_PROPERTY(QSizeF extent READ extent NOTIFY extentChanged)
    Q_PROPERTY(QRectF focusBox READ focusBox NOTIFY focusBoxChanged)
    Q_PROPERTY(int focusRow READ focusRow NOTIFY focusRowChanged)
    Q_PROPERTY(QString edges READ edges NOTIFY edgesChanged)
    Q_PROPERTY(QString activeEdges READ activeEdges NOTIFY activeEdgesChanged)
    Q_PROPERTY(bool canOpen READ canOpen NOTIFY canOpenChanged)
    Q_PROPERTY(bool canFold READ canFold NOTIFY canFoldChanged)

public:
    struct Row {
        QRectF box;
        QString label;
        QString detail;
        bool done;
        bool waiting;
        bool current;
        bool folded;
        bool isMove;
    };

    explicit TreeModel(Desk& desk);

    RowModel<Row>* nodes() { return &nodes_; }
    QSizeF extent() const { return picture_.size; }
    void setArea(QSizeF area) { set(area_, area); }
    void setLabelSize(int size);
    void setDetailSize(int size);

    // Goes to the call or the move, or unfolds what cannot be gone to. Returns the node's new row.
    Q_INVOKABLE int tap(int row);
    // Shows the plan in Play, where it starts folded because it gives the answer away.
    Q_INVOKABLE void open();
    Q_INVOKABLE void fold();
    // For a game that begins again.
    void closePlan() { opened_ = false; }

    QSizeF area() const { return area_; }
    int labelSize() const { return labelSize_; }
    int detailSize() const { return detailSize_; }
    QString heading() const { return heading_; }
    QRectF focusBox() const { return focusBox_; }
    int focusRow() const { return focusRow_; }
    QString edges() const { return edges_; }
    QString activeEdges() const { return activeEdges_; }
    bool canOpen() const { return canOpen_; }
    bool canFold() const { return canFold_; }

signals:
    void areaChanged();
    void labelSizeChanged();
    void detailSizeChanged();
    void headingChanged();
    void extentChanged();
    void focusBoxChanged();
    void focusRowChanged();
    void edgesChanged();
    void activeEdgesChanged();
    void canOpenChanged();
    void canFoldChanged();

protected:
    void refresh() override;

private:
    const std::optional<Cursor>& source() const;
    bool isPlan() const;
    Phrase headingNow() const;
    int openRows() const;
    void unfold(const TreeNode& node);
    TreePicture layOut();
    qreal textWidth(const QString& text, bool isLabel);

    QSizeF area_;
    int labelSize_ = 22;
    int detailSize_ = 19;
    std::optional<Cursor> shown_;
    bool opened_ = false;
    bool closeGaps_ = false;
    std::set<Path> unfolded_;
    std::array<QHash<QString, qreal>, 2> widths_;
    TreePicture picture_;
    QString heading_;
    bool canOpen_ = false;
    bool canFold_ = false;
    QRectF focusBox_;
    int focusRow_ = 0;
    QString edges_;
    QString activeEdges_;
    RowModel<Row> nodes_;
};

} // namespace hanoi
