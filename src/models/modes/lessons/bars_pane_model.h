#pragma once

#include "models/modes/lessons/pane_model.h"

namespace hanoi {

// Amounts side by side, as lengths or as rows of small pictures. They are scaled by the largest
// that has been shown, so that one which is hidden gives nothing away.
class BarsPaneModel : public hanoi::PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lesson's stage owns it")
    Q_PROPERTY(QAbstractItemModel* bars READ bars CONSTANT)

public:
    BarsPaneModel(const lesson::Pane& pane, const Preferences& preferences);

    QAbstractItemModel* bars() { return &bars_; }

protected:
    void refresh() override;

private:
    struct Bar {
        QString label;
        QString amount;
        double share;    // Of the longest.
        double pictures; // Of which the first bar has one.
        bool hidden;
        bool fresh;
        QString field;
    };

    RowModel<Bar> bars_;
};

} // namespace hanoi
