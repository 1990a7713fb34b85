#pragma once

#include "layout/plot_layout.h"
#include "models/common/row_model.h"
#include "models/common/view_model.h"

namespace hanoi {

// A plot laid out for the area and the type size that its view reports.
class PlotModel : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its owner fills it")
    Q_PROPERTY(QSizeF area READ area WRITE setArea NOTIFY areaChanged)
    Q_PROPERTY(qreal fontSize READ fontSize WRITE setFontSize NOTIFY fontSizeChanged)
    Q_PROPERTY(QRectF frame READ frame NOTIFY frameChanged)
    Q_PROPERTY(QAbstractItemModel* curves READ curves CONSTANT)
    Q_PROPERTY(QAbstractItemModel* ticks READ ticks CONSTANT)

public:
    // It asks for the plot only while it is shown. Update it when the plot may have changed.
    PlotModel(const Preferences& preferences, std::function<Plot()> plot);

    QSizeF area() const { return area_; }
    qreal fontSize() const { return fontSize_; }
    QRectF frame() const { return frame_; }
    void setArea(QSizeF area) { set(area_, area); }
    void setFontSize(qreal size) { set(fontSize_, size); }
    QAbstractItemModel* curves() { return &curves_; }
    QAbstractItemModel* ticks() { return &ticks_; }

signals:
    void areaChanged();
    void fontSizeChanged();
    void frameChanged();

protected:
    void refresh() override;

private:
    struct Curve {
        QString outline; // An SVG path.
        QColor colour;
        bool dashed;
        bool filled;
        QString label;
        QPointF labelAt;
    };

    std::function<Plot()> plot_;
    QSizeF area_;
    qreal fontSize_ = 16;
    QRectF frame_;
    RowModel<Curve> curves_;
    RowModel<Tick> ticks_;
};

} // namespace hanoi
