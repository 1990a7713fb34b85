#pragma once

#include "core/recursion/cursor.h"
#include "models/desk/desk_pane.h"

namespace hanoi {

// The calls that are under way, the outermost first.
class StackModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* frames READ frames CONSTANT)
    Q_PROPERTY(int callColumns READ callColumns NOTIFY callColumnsChanged)
    Q_PROPERTY(int activityColumns READ activityColumns NOTIFY activityColumnsChanged)
    Q_PROPERTY(int deepest READ deepest NOTIFY deepestChanged)
    Q_PROPERTY(int depth READ depth NOTIFY depthChanged)

public:
    struct Row {
        QString signature;
        QString styled;
        QString activity;
    };

    explicit StackModel(Desk& desk);

    RowModel<Row>* frames() { return &frames_; }
    int depth() const { return frames_.rowCount(); }

    // What the widest frame needs, and the most frames that the replay will ever have.
    int callColumns() const { return callColumns_; }
    int activityColumns() const { return activityColumns_; }
    int deepest() const { return deepest_; }

signals:
    void callColumnsChanged();
    void activityColumnsChanged();
    void deepestChanged();
    void depthChanged();

protected:
    void refresh() override;

private:
    Row rowOf(const Frame& frame) const;

    std::pair<RecursionPtr, Language> measured_;
    int callColumns_ = 0;
    int activityColumns_ = 0;
    int deepest_ = 0;
    RowModel<Row> frames_;
};

} // namespace hanoi
