#pragma once

#include "models/desk/desk.h"

namespace hanoi {

class Workspace;

// Two attempts at the workspace's problem, played at once and then compared.
class DuelModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Desk* left READ left CONSTANT)
    Q_PROPERTY(hanoi::Desk* right READ right CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* plot READ plot CONSTANT)
    Q_PROPERTY(bool comparing READ isComparing WRITE setComparing NOTIFY changed)
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed)
    Q_PROPERTY(bool judging READ showsJudging NOTIFY changed)
    Q_PROPERTY(QStringList summaries READ summaries NOTIFY changed)
    Q_PROPERTY(QString parting READ parting NOTIFY changed)

public:
    explicit DuelModel(Workspace& workspace);

    Desk* left() { return &left_; }
    Desk* right() { return &right_; }
    PlotModel* plot() { return &plot_; }
    bool isComparing() const { return !finished_.empty(); }
    void setComparing(bool comparing);
    bool isPlaying() const { return clock_.isActive(); }
    bool showsJudging() const;
    QStringList summaries() const;
    QString parting() const;

    Q_INVOKABLE void step(bool forwards);
    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void turnRing(int side, int ring);

signals:
    void changed();

private:
    int longest() const;
    void showMove(int move);
    void followProblem();
    void refresh();

    Workspace& workspace_;
    std::array<Session, 2> sessions_;
    Desk left_;
    Desk right_;
    std::vector<Attempt> finished_; // As they stood when the comparison began.
    int shown_ = 0;
    QTimer clock_;
    PlotModel plot_;
};

} // namespace hanoi
