#pragma once

#include "models/desk/setup_model.h"
#include "models/host/mode.h"
#include "models/host/navigator.h"
#include "models/modes/compare/lane.h"
#include "session/race.h"

namespace hanoi {

// Two methods raced move for move, the total of each split, and how the totals grow.
class CompareMode : public hanoi::Mode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Lane* left READ left CONSTANT)
    Q_PROPERTY(hanoi::Lane* right READ right CONSTANT)
    Q_PROPERTY(hanoi::TransportModel* transport READ transport CONSTANT)
    // The row of the split that is being raced, or else of the first best one.
    Q_PROPERTY(int splitInView READ splitInView NOTIFY splitInViewChanged)
    Q_PROPERTY(QAbstractItemModel* methods READ methods CONSTANT)
    Q_PROPERTY(QAbstractItemModel* splits READ splits CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* splitPlot READ splitPlot CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* growthPlot READ growthPlot CONSTANT)
    Q_PROPERTY(QString verdict READ verdict NOTIFY verdictChanged)
    Q_PROPERTY(QString subheading READ subheading NOTIFY subheadingChanged)

public:
    struct Split {
        int parked;
        QString total;
        bool best;
        bool chosen;
    };

    CompareMode(Preferences& preferences, Session& session, SetupModel& setup,
                Navigator& navigator);

    QString page() const override { return "compare/ComparePage.qml"; }
    void enter(Mode* /*from*/) override { raceTheUsual(); }

    Lane* left() { return &left_; }
    Lane* right() { return &right_; }
    TransportModel* transport() { return &transport_; }
    int splitInView() const;
    QAbstractItemModel* methods() { return setup_.methods(); }
    RowModel<Split>* splits() { return &splits_; }
    PlotModel* splitPlot() { return &splitPlot_; }
    PlotModel* growthPlot() { return &growthPlot_; }
    QString verdict() const;
    QString subheading() const;

    // Each puts the method on the right-hand board.
    Q_INVOKABLE void raceSplit(int parked);
    Q_INVOKABLE void raceMethod(int index);

signals:
    void splitInViewChanged();
    void verdictChanged();
    void subheadingChanged();

private:
    Variant variant() const { return left_.problem().byBestMethod().variant; }
    void raceTheUsual();
    void race(const Problem& left, const Problem& right);
    void fillSplits();

    Session& session_;
    SetupModel& setup_;
    Lane left_;
    Lane right_;
    Race race_;
    TransportModel transport_;
    RowModel<Split> splits_;
    PlotModel splitPlot_;
    PlotModel growthPlot_;
};

} // namespace hanoi
