#pragma once

#include "check/checked_list.h"
#include "models/common/row_model.h"
#include "models/common/view_model.h"

namespace hanoi {

using check::CheckedList;
using check::CheckedListPtr;

// The few lines of a text that are in view. A ListView would place the millionth line further down
// than the scene's floats can count pixels.
class LineWindow : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The review owns it")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(int total READ total NOTIFY totalChanged)
    Q_PROPERTY(int current READ current NOTIFY currentChanged)
    Q_PROPERTY(int first READ first WRITE setFirst NOTIFY firstChanged)
    Q_PROPERTY(int count READ count WRITE setCount NOTIFY countChanged)

public:
    enum Kind { Skipped, Made, Unreached, Detour, Fault };
    Q_ENUM(Kind)

    explicit LineWindow(const Preferences& preferences);

    // `current` is the line of the step that is shown.
    void show(CheckedListPtr list, int current);
    QAbstractItemModel* rows() { return &rows_; }
    void setFirst(int line) { set(first_, line); }
    void setCount(int lines) { set(count_, lines); }
    int total() const;
    int current() const { return current_; }

    int first() const { return first_; }
    int count() const { return count_; }

signals:
    void totalChanged();
    void currentChanged();
    void firstChanged();
    void countChanged();

protected:
    void refresh() override;

private:
    struct Line {
        int number;
        QString words;
        int kind;
    };

    Kind kindOf(int line) const;

    CheckedListPtr list_;
    int current_ = 0;
    int first_ = 1;
    int count_ = 0;
    RowModel<Line> rows_;
};

} // namespace hanoi
