#pragma once

#include "check/checked_list.h"
#include "models/common/row_model.h"

#include <QtQml/qqmlregistration.h>

namespace hanoi {

using check::CheckedList;
using check::CheckedListPtr;

// The few lines of a text that are in view. A ListView would place the millionth line further down
// than the scene's floats can count pixels.
class LineWindow : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The review owns it")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(int total READ total NOTIFY changed)
    Q_PROPERTY(int current READ current NOTIFY changed)
    Q_PROPERTY(int first MEMBER first_ NOTIFY viewChanged)
    Q_PROPERTY(int count MEMBER count_ NOTIFY viewChanged)

public:
    enum Kind { Skipped, Made, Unreached, Detour, Fault };
    Q_ENUM(Kind)

    LineWindow();

    // `current` is the line of the step that is shown.
    void show(CheckedListPtr list, int current);
    QAbstractItemModel* rows() { return &rows_; }
    int total() const;
    int current() const { return current_; }

signals:
    void changed();
    void viewChanged();

private:
    struct Line {
        int number;
        QString words;
        int kind;
    };

    Kind kindOf(int line) const;
    void fill();

    CheckedListPtr list_;
    int current_ = 0;
    int first_ = 1;
    int count_ = 0;
    RowModel<Line> rows_;
};

} // namespace hanoi
