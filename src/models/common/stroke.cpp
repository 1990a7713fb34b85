#include "models/common/stroke.h"

#include <QSvgRenderer>

namespace hanoi {

Stroke::Stroke() {
    setAntialiasing(true);
    for (const auto change :
         {&Stroke::outlineChanged, &Stroke::colourChanged, &Stroke::thicknessChanged,
          &Stroke::dashedChanged, &Stroke::filledChanged, &Stroke::viewChanged})
        connect(this, change, this, [this] { update(); });
}

void Stroke::paint(QPainter* painter) {
    if (outline_.isEmpty())
        return;
    const QString dashes =
        dashed_ ? QString("%1,%2").arg(1.5 * thickness_).arg(2.5 * thickness_) : "none";
    QSvgRenderer drawing(
        QString(R"(<svg viewBox="0 0 1 1"><path d="%1" stroke="%2" fill="%3" stroke-width="%4" )"
                R"(stroke-dasharray="%5" stroke-linecap="round" stroke-linejoin="round"/></svg>)")
            .arg(outline_, colour_.name(), filled_ ? colour_.name() : "none",
                 QString::number(thickness_), dashes)
            .toUtf8());
    drawing.setViewBox(view_.isEmpty() ? boundingRect() : view_);
    drawing.render(painter, boundingRect());
}

} // namespace hanoi
