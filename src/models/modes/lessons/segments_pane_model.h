#pragma once

#include "models/modes/lessons/pane_model.h"

namespace hanoi {

// Points on a line. Each press draws the segments that begin at one more of them, as arcs.
class SegmentsPaneModel : public hanoi::PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lesson's stage owns it")
    Q_PROPERTY(QSizeF area READ area WRITE setArea NOTIFY areaChanged)
    Q_PROPERTY(QList<qreal> points READ points NOTIFY pointsChanged)
    Q_PROPERTY(QString earlier READ earlier NOTIFY earlierChanged)
    Q_PROPERTY(QString latest READ latest NOTIFY latestChanged)
    Q_PROPERTY(QString sum READ sum NOTIFY sumChanged)

public:
    SegmentsPaneModel(const lesson::Pane& pane, const Preferences& preferences);
    void setArea(QSizeF area) { set(area_, area); }

    QSizeF area() const { return area_; }
    QList<qreal> points() const { return points_; }
    QString earlier() const { return earlier_; }
    QString latest() const { return latest_; }
    QString sum() const { return sum_; }

signals:
    void areaChanged();
    void pointsChanged();
    void earlierChanged();
    void latestChanged();
    void sumChanged();

protected:
    void refresh() override;

private:
    QSizeF area_;
    QList<qreal> points_; // Along the bottom of the area.
    QString earlier_;     // SVG paths.
    QString latest_;
    QString sum_;
};

} // namespace hanoi
