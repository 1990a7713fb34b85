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
    // Rich text is never fitted, and Qt does not keep its fontInfo up to date.
    if (text.property("textFormat").toInt() == Qt::RichText)
        return text.property("font").value<QFont>().pixelSize();
    return text.property("fontInfo").value<QJSValue>().property("pixelSize").toNumber();
}

QStringList WindowDriver::backRowFaults(int smallestPixels) {
    settle();
    const auto isExcused = [](const QQuickItem* frame) {
        for (; frame != nullptr; frame = frame->parentItem()) {
            const bool scrolls = frame->inherits("QQuickFlickable") &&
                                 frame->property("contentHeight").toReal() > frame->height() + 1;
            if (scrolls || frame->inherits("QQuickAbstractButton") ||
                frame->inherits("QQuickPopupItem"))
                return true;
        }
        return false;
    };
    QStringList faults;
    for (const QQuickItem* each : frontItems()) {
        const QString words = each->property("text").toString();
        if (!each->inherits("QQuickText") || words.trimmed().isEmpty() || isExcused(each))
            continue;
        // A peg's name is part of the toy, and its role cannot be wider than the peg's share of it.
        if (const QQuickItem* foot = each->parentItem();
            foot->property("plate").isValid() &&
            (words.size() == 1 || foot->width() < 3.6 * smallestPixels))
            continue;
        if (const qreal size = pixelSizeOf(*each) * each->mapRectToScene({0, 0, 1, 1}).width();
            size < smallestPixels - 0.5)
            faults.append(QString("Only %1 px for the back row: ").arg(size) + words);
    }
    return faults;
}

QStringList WindowDriver::oneLanguageFaults() {
    static const QRegularExpression chinese(R"(\p{Han}{2})");
    static const QRegularExpression english("[A-Za-z]{2}");
    const auto isCode = [](const QQuickItem* frame) {
        while (frame != nullptr &&
               !QStringList{"codeList", "lines", "draft"}.contains(frame->objectName()))
            frame = frame->parentItem();
        return frame != nullptr;
    };
    settle();
    QStringList faults;
    for (const QQuickItem* each : frontItems()) {
        const QString words = each->property("text").toString();
        if (!each->inherits("QQuickText") || !words.contains(chinese) || words == "中文")
            continue;
        // Programs and their output keep to one language.
        if (isCode(each))
            continue;
        // A label of two lines is two texts in one holder.
        if (!(words + each->parentItem()->property("text").toString()).contains(english))
            faults.append("Only in Chinese: " + words);
    }
    return faults;
}

QStringList WindowDriver::textFaults(int smallestPixels) {
    static const QRegularExpression unfilled(R"(%\d|\(s\)|\bundefined\b|\bNaN\b)");
    settle();
    QStringList faults;
    QList<Lettering> seen;
    for (const QQuickItem* each : frontItems()) {
        const QString words = each->property("text").toString();
        if (!each->inherits("QQuickText") || words.trimmed().isEmpty() || each->opacity() == 0)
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
        // Python's own messages may say "type(s)".
        if (words.contains(unfilled) && each->parentItem()->objectName() != "toolMessage")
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
