#pragma once

#include "models/common/desk_part.h"
#include "models/common/plot_model.h"
#include "models/compare/lane.h"

namespace hanoi {

// Two methods raced move for move, the total of each split, and how the totals grow.
class Comparison : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Lane* left READ left CONSTANT)
    Q_PROPERTY(hanoi::Lane* right READ right CONSTANT)
    Q_PROPERTY(QAbstractItemModel* splits READ splits CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* splitPlot READ splitPlot CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* growthPlot READ growthPlot CONSTANT)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed)
    Q_PROPERTY(double fraction READ fraction NOTIFY changed)
    Q_PROPERTY(QString verdict READ verdict NOTIFY changed)
    Q_PROPERTY(QString subheading READ subheading NOTIFY changed)

public:
    struct Split {
        int parked;
        QString total;
        bool best;
        bool chosen;
    };

    Comparison(Session& session, Preferences& preferences);

    // While the comparison is not open it follows nothing.
    void setOpen(bool open);
    Lane* left() { return &left_; }
    Lane* right() { return &right_; }
    RowModel<Split>* splits() { return &splits_; }
    PlotModel* splitPlot() { return &splitPlot_; }
    PlotModel* growthPlot() { return &growthPlot_; }
    bool isPlaying() const { return clock_.isActive(); }
    double fraction() const;
    QString verdict() const;
    QString subheading() const;

    // Each puts the method on the right-hand board.
    Q_INVOKABLE void raceSplit(int parked);
    Q_INVOKABLE void raceMethod(int index);
    // Keeps the right-hand method on the left, so that any two can meet.
    Q_INVOKABLE void swapLanes();
    // Hands the right-hand method to Watch.
    Q_INVOKABLE void adoptRight();
    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void step(bool forwards);
    Q_INVOKABLE void scrub(double fraction);

protected:
    void refresh(Change change) override;

private:
    Count length() const { return std::max(left_.total(), right_.total()); }
    int interval() const { return static_cast<int>(1000 / preferences().speed); }
    Problem problemFor(int method, int split) const;
    void race(const Problem& left, const Problem& right);
    void showMove(const Count& move, Change change);
    void fillPlots();

    bool open_ = false;
    Variant variant_;
    Count move_;
    QTimer clock_;
    Lane left_;
    Lane right_;
    RowModel<Split> splits_;
    PlotModel splitPlot_;
    PlotModel growthPlot_;
};

} // namespace hanoi
