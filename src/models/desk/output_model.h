#pragma once

#include "models/desk/desk_pane.h"
#include "session/track.h"

namespace hanoi {

// What the program has printed so far: as many of its latest lines as the pane holds.
class OutputModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(int capacity READ capacity WRITE setCapacity NOTIFY capacityChanged)
    Q_PROPERTY(QAbstractItemModel* lines READ lines CONSTANT)
    // The width of a usual line of a student's program, in letters. It is 0 for a method.
    Q_PROPERTY(int columns READ columns NOTIFY columnsChanged)

public:
    struct Line {
        QString text; // The first is "⋮" if earlier lines are left out.
        bool fresh;   // The step that is shown has just printed it.
    };

    explicit OutputModel(Desk& desk);

    int capacity() const { return capacity_; }
    void setCapacity(int lines) { set(capacity_, lines); }
    RowModel<Line>* lines() { return &lines_; }
    int columns() const { return columns_; }

signals:
    void capacityChanged();
    void columnsChanged();

protected:
    void refresh() override;

private:
    void measure(const Track& track);

    TrackPtr measured_;
    int columns_ = 0;
    int capacity_ = 0;
    RowModel<Line> lines_;
};

} // namespace hanoi
