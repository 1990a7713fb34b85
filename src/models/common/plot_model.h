#pragma once

#include "layout/plot_layout.h"
#include "models/common/row_model.h"
#include "theme/palette.h"

#include <QtQml/qqmlregistration.h>

namespace hanoi {

// A plot laid out for the area and the type size that its view reports.
class PlotModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner fills it")
    Q_PROPERTY(QSizeF area MEMBER area_ NOTIFY viewChanged)
    Q_PROPERTY(qreal fontSize MEMBER fontSize_ NOTIFY viewChanged)
    Q_PROPERTY(QRectF frame MEMBER frame_ NOTIFY laidOut)
    Q_PROPERTY(QAbstractItemModel* curves READ curves CONSTANT)
    Q_PROPERTY(QAbstractItemModel* ticks READ ticks CONSTANT)

public:
    PlotModel();

    void show(Plot plot, Scheme scheme);
    QAbstractItemModel* curves() { return &curves_; }
    QAbstractItemModel* ticks() { return &ticks_; }

signals:
    void viewChanged();
    void laidOut();

private:
    struct Curve {
        QString outline; // An SVG path.
        QColor colour;
        bool dashed;
        bool filled;
        QString label;
        QPointF labelAt;
    };

    void layOut();

    Plot plot_;
    Scheme scheme_ = Scheme::Light;
    QSizeF area_;
    qreal fontSize_ = 16;
    QRectF frame_;
    RowModel<Curve> curves_;
    RowModel<Tick> ticks_;
};

} // namespace hanoi
