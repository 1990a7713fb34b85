#pragma once

#include "layout/tree_layout.h"
#include "models/common/desk_part.h"
#include "models/common/row_model.h"

namespace hanoi {

// The visible nodes of the recursion tree in Watch, or of the plan in Play.
class TreeModel : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QSizeF area MEMBER area_ NOTIFY viewChanged)
    Q_PROPERTY(int labelSize MEMBER labelSize_ NOTIFY viewChanged)
    Q_PROPERTY(int detailSize MEMBER detailSize_ NOTIFY viewChanged)
    Q_PROPERTY(QAbstractItemModel* nodes READ nodes CONSTANT)
    Q_PROPERTY(QString heading READ heading NOTIFY changed)
    Q_PROPERTY(QSizeF extent READ extent NOTIFY changed)
    Q_PROPERTY(QRectF focusBox MEMBER focusBox_ NOTIFY changed)
    Q_PROPERTY(int focusRow MEMBER focusRow_ NOTIFY changed)
    Q_PROPERTY(QString edges MEMBER edges_ NOTIFY changed)
    Q_PROPERTY(QString activeEdges MEMBER activeEdges_ NOTIFY changed)
    Q_PROPERTY(bool canOpen READ canOpen NOTIFY changed)
    Q_PROPERTY(bool canFold READ canFold NOTIFY changed)

public:
    enum Status { Done, Waiting, Current, ToCome };
    Q_ENUM(Status)

    struct Row {
        QRectF box;
        QString label;
        QString detail;
        int status;
        bool folded;
        bool isMove;
    };

    TreeModel(Session& session, Preferences& preferences);

    RowModel<Row>* nodes() { return &nodes_; }
    QString heading() const;
    QSizeF extent() const { return picture_.size; }
    bool canOpen() const;
    bool canFold() const;

    // Goes to the call or the move, or unfolds what cannot be gone to. Returns the node's new row.
    Q_INVOKABLE int tap(int row);
    // Shows the plan in Play, where it starts folded because it gives the answer away.
    Q_INVOKABLE void open();
    Q_INVOKABLE void fold();

signals:
    void viewChanged();

protected:
    void refresh(Change change) override;

private:
    const std::optional<Cursor>& source() const;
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
    QRectF focusBox_;
    int focusRow_ = 0;
    QString edges_;
    QString activeEdges_;
    RowModel<Row> nodes_;
};

} // namespace hanoi
