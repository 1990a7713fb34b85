#pragma once

#include "layout/tree_layout.h"
#include "models/desk/desk_pane.h"

class QPainter;

namespace hanoi {

// The visible nodes of the replay's calls or, while the desk has a game, of its plan.
class TreeModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QSizeF area READ area WRITE setArea NOTIFY areaChanged)
    // What the type is scaled by, from its sizes at 1920×1080.
    Q_PROPERTY(qreal unit READ unit WRITE setUnit NOTIFY unitChanged)
    Q_PROPERTY(QAbstractItemModel* nodes READ nodes CONSTANT)
    Q_PROPERTY(QString heading READ heading NOTIFY headingChanged)
    Q_PROPERTY(QSizeF extent READ extent NOTIFY extentChanged)
    Q_PROPERTY(QRectF focusBox READ focusBox NOTIFY focusBoxChanged)
    Q_PROPERTY(int focusRow READ focusRow NOTIFY focusRowChanged)
    // Where a timeline beneath it begins and ends, as shares of the width.
    Q_PROPERTY(qreal timelineFrom READ timelineFrom NOTIFY timelineFromChanged)
    Q_PROPERTY(qreal timelineTo READ timelineTo NOTIFY timelineToChanged)
    Q_PROPERTY(bool canOpen READ canOpen NOTIFY canOpenChanged)
    Q_PROPERTY(bool canFold READ canFold NOTIFY canFoldChanged)

public:
    struct Row {
        QRectF box;
        QString spoken;
        bool current;
        // The places of its picture and of its edge's, which must be painted again when the
        // revision changes.
        QRectF picture;
        QRectF edge;
        int revision;
    };

    explicit TreeModel(Desk& desk);

    RowModel<Row>* nodes() { return &nodes_; }
    QSizeF extent() const { return picture_.size; }
    void setArea(QSizeF area) { set(area_, area); }
    void setUnit(qreal unit);
    // What paints one of a row's two pictures, with its corner at the origin, on any thread.
    std::function<void(QPainter&)> drawingOf(int row, bool edge);
    // The row of the node nearest to a tap, or -1 if none is within reach.
    Q_INVOKABLE int rowAt(QPointF point, qreal reach) const;

    // Goes to the call or the move, or unfolds what cannot be gone to. Returns the node's new row.
    Q_INVOKABLE int tap(int row);
    // Shows the plan in Play, where it starts folded because it gives the answer away.
    Q_INVOKABLE void open();
    Q_INVOKABLE void fold();
    // For a game that begins again.
    void closePlan() { opened_ = false; }

    QSizeF area() const { return area_; }
    qreal unit() const { return unit_; }
    const TreePicture& picture() const { return picture_; }
    QString heading() const { return heading_; }
    QRectF focusBox() const { return focusBox_; }
    int focusRow() const { return focusRow_; }
    qreal timelineFrom() const;
    qreal timelineTo() const;
    bool canOpen() const { return canOpen_; }
    bool canFold() const { return canFold_; }

signals:
    void areaChanged();
    void unitChanged();
    void headingChanged();
    void extentChanged();
    void focusBoxChanged();
    void focusRowChanged();
    void timelineFromChanged();
    void timelineToChanged();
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
    TreeOptions options();
    TreePicture layOut();
    void fillRows(const TreePicture& before);
    qreal textWidth(const QString& text, bool isLabel, qreal size);

    QSizeF area_;
    qreal unit_ = 1;
    Scheme scheme_ = Scheme::Light;
    int revision_ = 0;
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
    RowModel<Row> nodes_;
};

} // namespace hanoi
