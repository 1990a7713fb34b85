#include "models/common/stroke.h"

#include <QPainter>
#include <QSvgRenderer>

namespace hanoi {

Stroke::Stroke() {
    for (const auto change :
         {&Stroke::outlineChanged, &Stroke::colourChanged, &Stroke::thicknessChanged,
          &Stroke::dashedChanged, &Stroke::filledChanged, &Stroke::viewChanged})
        connect(this, change, this, &QQuickItem::polish);
    for (const auto change :
         {&QQuickItem::widthChanged, &QQuickItem::heightChanged, &QQuickItem::visibleChanged})
        connect(this, change, this, &QQuickItem::polish);
}

void Stroke::updatePolish() {
    if (outline_.isEmpty() || !isVisible()) {
        show({});
        return;
    }
    const QString dashes =
        dashed_ ? QString("%1,%2").arg(1.5 * thickness_).arg(2.5 * thickness_) : "none";
    const QRectF view = view_.isEmpty() ? boundingRect() : view_;
    const QByteArray svg =
        QString(R"(<svg viewBox="%6"><path d="%1" stroke="%2" fill="%3" stroke-width="%4" )"
                R"(stroke-dasharray="%5" stroke-linecap="round" stroke-linejoin="round"/></svg>)")
            .arg(outline_, colour_.name(), filled_ ? colour_.name() : "none",
                 QString::number(thickness_), dashes,
                 QString("%1 %2 %3 %4")
                     .arg(view.x())
                     .arg(view.y())
                     .arg(view.width())
                     .arg(view.height()))
            .toUtf8();
    show(
        [svg, box = boundingRect()](QPainter& painter) { QSvgRenderer(svg).render(&painter, box); },
        svg);
}

} // namespace hanoi
