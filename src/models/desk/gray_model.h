#pragma once

#include "models/desk/desk_pane.h"

namespace hanoi {

// The rings as a number: their place on the line of positions, its binary form and its Gray code.
class GrayModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* forms READ forms CONSTANT)
    Q_PROPERTY(int longest READ longest NOTIFY longestChanged)
    // Places on the line, from 0 for all off to 1 for its far end.
    Q_PROPERTY(double here READ here NOTIFY hereChanged)
    Q_PROPERTY(double goal READ goal NOTIFY goalChanged)
    Q_PROPERTY(double allOn READ allOn NOTIFY allOnChanged)
    Q_PROPERTY(int positions READ positions NOTIFY positionsChanged)

public:
    struct Form {
        QString name;
        QString digits;
        int markFrom; // The digits that the last move changed.
        int markCount;
    };

    explicit GrayModel(Desk& desk);

    RowModel<Form>* forms() { return &forms_; }

    // Asks for the position after so many single moves from all off. Returns why not, or nothing.
    Q_INVOKABLE QString showStep(const QString& typed);

    int longest() const { return longest_; }
    double here() const { return here_; }
    double goal() const { return goal_; }
    double allOn() const { return allOn_; }
    int positions() const { return positions_; }

signals:
    void longestChanged();
    void hereChanged();
    void goalChanged();
    void allOnChanged();
    void positionsChanged();
    // The owner of the desk is to show this move of this problem.
    void stepAsked(const hanoi::Problem& problem, const hanoi::Count& move);

protected:
    void refresh() override;

private:
    double here_ = 0;
    double goal_ = 0;
    double allOn_ = 0;
    int positions_ = 0; // On the line, or 0 if they are too many to count here.
    int longest_ = 0;
    RowModel<Form> forms_;
};

} // namespace hanoi
