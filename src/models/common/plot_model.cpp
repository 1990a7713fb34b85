#include "models/common/plot_model.h"

namespace hanoi {
namespace {

QString outlineOf(const Series& series, qreal dotRadius) {
    QString outline;
    for (const QPointF point : series.points) {
        if (series.stroke == Series::Stroke::Dots) {
            outline +=
                QString::asprintf("M%.1f %.1fa%.1f %.1f 0 1 0 %.1f 0a%.1f %.1f 0 1 0 %.1f 0Z",
                                  point.x() - dotRadius, point.y(), dotRadius, dotRadius,
                                  2 * dotRadius, dotRadius, dotRadius, -2 * dotRadius);
        } else {
            outline += QString::asprintf("%c%.1f %.1f", outline.isEmpty() ? 'M' : 'L', point.x(),
                                         point.y());
        }
    }
    return outline;
}

} // namespace

PlotModel::PlotModel(const Preferences& preferences, std::function<Plot()> plot)
    : ViewModel(preferences), plot_(std::move(plot)) {
    curves_.role("outline", &Curve::outline)
        .role("colour", &Curve::colour)
        .role("dashed", &Curve::dashed)
        .role("filled", &Curve::filled)
        .role("label", &Curve::label)
        .role("labelAt", &Curve::labelAt);
    ticks_.role("at", &Tick::at).role("label", &Tick::text).role("alongX", &Tick::onXAxis);
    follow(preferences, &Preferences::themeChanged);
}

void PlotModel::refresh() {
    const PlotPicture picture =
        area_.isEmpty() ? PlotPicture() : layOutPlot(plot_(), area_, fontSize_);
    std::vector<Curve> curves;
    for (const Series& series : picture.series) {
        curves.push_back({outlineOf(series, fontSize_ * 0.3),
                          seriesColour(preferences().scheme(), series.colour),
                          series.stroke == Series::Stroke::Dashed,
                          series.stroke == Series::Stroke::Dots, series.label, series.labelAt});
    }
    curves_.assign(std::move(curves));
    ticks_.assign({picture.ticks.begin(), picture.ticks.end()});
    frame_ = picture.frame;
}

} // namespace hanoi
