#include "support/window_driver.h"

#include <QJSValue>
#include <QRegularExpression>

namespace hanoi {
namespace {

struct Lettering {
    QString text;
    QRectF ink; // In the window, without the empty room that a line keeps above and below.
};

QRectF inkOf(const QQuickItem& text) {
    const QSizeF size(text.property("contentWidth").toReal(),
                      text.property("contentHeight").toReal());
    const int across = text.property("effectiveHorizontalAlignment").toInt();
    const int down = text.property("verticalAlignment").toInt();
    const QPointF corner((text.width() - size.width()) * (across == Qt::AlignRight     ? 1
                                                          : across == Qt::AlignHCenter ? 0.5
                                                                                       : 0),
                         (text.height() - size.height()) * (down == Qt::AlignBottom    ? 1
                                                            : down == Qt::AlignVCenter ? 0.5
                                                                                       : 0));
    const qreal leading = 0.3 * pixelSizeOf(text);
    return text.mapRectToScene(QRectF(corner, size).adjusted(1, leading, -1, -leading));
}

// Cuts the ink to what a list has scrolled into view. Returns false if anything else cuts it.
bool staysInside(const QQuickItem& text, QRectF& ink) {
    for (const QQuickItem* frame = text.parentItem(); frame != nullptr;
         frame = frame->parentItem()) {
        const QRectF bounds = frame->mapRectToScene(frame->boundingRect());
        const bool isCard = frame->property("headingHeight").isValid();
        if (frame->inherits("QQuickFlickable")) {
            const bool scrollsAcross = frame->property("contentWidth").toReal() > frame->width();
            if (!scrollsAcross && (ink.left() < bounds.left() || ink.right() > bounds.right()))
                return false;
            ink &= bounds;
            if (ink.isEmpty())
                return true;
        } else if ((frame->clip() || isCard || frame->inherits("QQuickControl") ||
                    frame->parentItem() == nullptr) &&
                   !bounds.contains(ink)) {
            return false;
        }
    }
    return true;
}

} // namespace

qreal pixelSizeOf(const QQuickItem& text) {
    return text.property("fontInfo").value<QJSValue>().property("pixelSize").toNumber();
}

QStringList WindowDriver::textFaults(int smallestPixels) {
    static const QRegularExpression unfilled(R"(%\d|\(s\)|\bundefined\b|\bNaN\b)");
    settle();
    QStringList faults;
    QList<Lettering> seen;
    for (const QQuickItem* each : frontItems()) {
        const QString words = each->property("text").toString();
        if (!each->inherits("QQuickText") || words.trimmed().isEmpty())
            continue;
        QRectF ink = inkOf(*each);
        const qreal scale = each->mapRectToScene({0, 0, 1, 1}).width();
        if (each->property("truncated").toBool() ||
            each->property("contentWidth").toReal() > each->width() + 1 ||
            ink.height() > each->height() * scale + 1 || !staysInside(*each, ink))
            faults.append("Cut off: " + words);
        if (const qreal dots = pixelSizeOf(*each) * scale * window()->devicePixelRatio();
            dots < smallestPixels - 0.5)
            faults.append(QString("Only %1 px: ").arg(dots) + words);
        if (words.contains(unfilled))
            faults.append("Not filled in: " + words);
        for (const Lettering& other : seen) {
            if (other.ink.intersects(ink))
                faults.append("Overlap: " + words + " | " + other.text);
        }
        seen.append({words, ink});
    }
    return faults;
}

} // namespace hanoi
