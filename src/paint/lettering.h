#pragma once

#include <QColor>
#include <QFont>
#include <QRectF>

class QPainter;

namespace hanoi {

struct TextStyle {
    qreal size = 21; // In pixels.
    bool bold = false;
    QColor colour = Qt::black;

    // Unhinted, so that text is equally wide on every device and at every scale.
    QFont font() const;
    qreal widthOf(const QString& text) const;
    qreal lineHeight() const { return 1.5 * size; }
};

// One line of plain text halfway down the box, made smaller if it is too wide for it.
void paintText(QPainter& painter, const QRectF& box, const QString& text, TextStyle style,
               Qt::Alignment alignment = Qt::AlignHCenter);
// Plain text broken at its newlines, and wherever else the width demands.
QStringList wrapped(const QString& text, const TextStyle& style, qreal width);

} // namespace hanoi
