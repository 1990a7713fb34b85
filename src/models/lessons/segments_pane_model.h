#pragma once

#include "models/lessons/pane_model.h"

namespace hanoi {

// Points on a line. Each press draws the segments that begin at one more of them, as arcs.
class SegmentsPaneModel : public hanoi::PaneModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lesson's stage owns it")
    Q_PROPERTY(QSizeF area MEMBER area_ NOTIFY areaChanged)
    Q_PROPERTY(QList<qreal> points MEMBER points_ NOTIFY changed)
    Q_PROPERTY(QString earlier MEMBER earlier_ NOTIFY changed)
    Q_PROPERTY(QString latest MEMBER latest_ NOTIFY changed)
    Q_PROPERTY(QString sum MEMBER sum_ NOTIFY changed)

public:
    SegmentsPaneModel(const lesson::Pane& pane, Preferences& preferences);

signals:
    void areaChanged();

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
