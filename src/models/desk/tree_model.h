#pragma once

#include "models/desk/desk_pane.h"
#include "models/desk/tree_motion.h"
#include "models/desk/tree_timeline.h"

namespace hanoi {

// The picture of the replay's calls or, while the desk has a game, of its plan.
class TreeModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    // The room for the tree and its timelines together.
    Q_PROPERTY(QSizeF area READ area WRITE setArea NOTIFY areaChanged)
    // What the type is scaled by, from its sizes at 1920×1080.
    Q_PROPERTY(qreal unit READ unit WRITE setUnit NOTIFY unitChanged)
    Q_PROPERTY(qreal zoom READ zoom WRITE setZoom NOTIFY zoomChanged)
    Q_PROPERTY(bool canZoomIn READ canZoomIn NOTIFY canZoomInChanged)
    Q_PROPERTY(bool canZoomOut READ canZoomOut NOTIFY canZoomOutChanged)
    Q_PROPERTY(QAbstractItemModel* nodes READ nodes CONSTANT)
    Q_PROPERTY(hanoi::TreeTimeline* timeline READ timeline CONSTANT)
    Q_PROPERTY(QString heading READ heading NOTIFY headingChanged)
    Q_PROPERTY(QSizeF extent READ extent NOTIFY extentChanged)
    Q_PROPERTY(int focusRow READ focusRow NOTIFY focusRowChanged)
    Q_PROPERTY(bool canOpen READ canOpen NOTIFY canOpenChanged)
    Q_PROPERTY(bool canFold READ canFold NOTIFY canFoldChanged)

public:
    struct Row {
        QString spoken;
        bool current;
    };

    explicit TreeModel(Desk& desk);

    RowModel<Row>* nodes() { return &nodes_; }
    TreeTimeline* timeline() { return &timeline_; }
    QSizeF extent() const { return picture_.size; }
    void setArea(QSizeF area) { set(area_, area); }
    void setUnit(qreal unit) { set(unit_, unit); }
    void setZoom(qreal zoom);
    // Zooms in by so many steps, or out if they are negative.
    Q_INVOKABLE void zoomBy(int steps);
    // How far the view must be scrolled to show this row. The view tells of every scroll.
    Q_INVOKABLE QPointF panToShow(int row);
    Q_INVOKABLE void setPan(QPointF pan);

    // Null if there is no such row.
    const TreeNode* nodeAt(int row) const;
    // The row of the node nearest to a tap, or -1 if none is within reach.
    Q_INVOKABLE int rowAt(QPointF point, qreal reach) const;
    // The next row that is seen in this direction, or the same if there is none.
    Q_INVOKABLE int rowAfter(int row, int direction) const;

    // Goes to the call or the move, or opens a plan. Returns the node's new row.
    Q_INVOKABLE int tap(int row);
    // Shows the plan in Play, where it starts folded because it gives the answer away.
    Q_INVOKABLE void open() { set(opened_, true); }
    Q_INVOKABLE void fold() { set(opened_, false); }
    // For a game that begins again.
    void closePlan() { opened_ = false; }

    QSizeF area() const { return area_; }
    qreal unit() const { return unit_; }
    qreal zoom() const { return zoom_; }
    bool canZoomIn() const;
    bool canZoomOut() const;
    const TreePicture& picture() const { return picture_; }
    const TreeMotion& motion() const { return motion_; }
    QString heading() const;
    int focusRow() const;
    bool canOpen() const;
    bool canFold() const { return isPlan() && opened_; }

signals:
    void areaChanged();
    void unitChanged();
    void zoomChanged();
    void canZoomInChanged();
    void canZoomOutChanged();
    void headingChanged();
    void extentChanged();
    void focusRowChanged();
    void canOpenChanged();
    void canFoldChanged();
    // The nodes are a frame further on their way.
    void posed();

protected:
    void refresh() override;

private:
    const std::optional<Cursor>& source() const;
    bool isPlan() const;
    bool mayAnimate() const;
    std::optional<int> openRows() const;
    TreeMoment moment() const;
    TreeOptions options();
    QString spokenFor(const TreeNode& node) const;
    qreal emsOf(const QString& text);

    QSizeF area_;
    qreal unit_ = 1;
    qreal zoom_ = 1;
    bool opened_ = false;
    QHash<QString, qreal> ems_;
    TreePicture picture_;
    // What the picture was made from. It keeps alive the calls that the nodes point to.
    RecursionPtr pictured_;
    QSizeF picturedArea_;
    TreeMotion motion_;
    TreeTimeline timeline_;
    RowModel<Row> nodes_;
};

} // namespace hanoi
