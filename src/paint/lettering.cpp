#include "paint/lettering.h"

#include "theme/fonts.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextLayout>

#include <cmath>

namespace hanoi {
namespace {

// A control character has no glyph, and would make an SVG ill-formed.
QString printable(QString text) {
    for (QChar& c : text) {
        if (c.category() == QChar::Other_Control || c.isNonCharacter())
            c = u' ';
    }
    // In a Chinese font the curly apostrophe is as wide as a character.
    static const QRegularExpression apostrophe("(?<=[A-Za-z])'");
    return text.replace(apostrophe, "'");
}

} // namespace

QFont TextStyle::font() const {
    QFont font = interfaceFont(size, bold);
    font.setHintingPreference(QFont::PreferNoHinting);
    // Shaping swaps in ligatures and other digits, which a PDF cannot map back to text.
    font.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

qreal TextStyle::widthOf(const QString& text) const {
    return QFontMetricsF(font()).horizontalAdvance(text);
}

void paintText(QPainter& painter, const QRectF& box, const QString& text, TextStyle style,
               Qt::Alignment alignment) {
    if (text.isEmpty())
        return;
    const QString line = printable(text);
    qreal width = style.widthOf(line);
    if (width > box.width() + 1) {
        style.size = std::floor(style.size * box.width() / width);
        width = style.widthOf(line);
    }
    const qreal share = alignment == Qt::AlignLeft ? 0 : alignment == Qt::AlignRight ? 1 : 0.5;
    painter.setFont(style.font());
    painter.setPen(style.colour);
    painter.drawText(
        QPointF(box.left() + share * (box.width() - width), box.center().y() + 0.365 * style.size),
        line);
}

QStringList wrapped(const QString& text, const TextStyle& style, qreal width) {
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QStringList lines;
    for (const QString& paragraph : text.split(u'\n')) {
        QTextLayout layout(printable(paragraph), style.font());
        layout.setTextOption(option);
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(width);
            QString part = layout.text().mid(line.textStart(), line.textLength());
            while (part.endsWith(u' '))
                part.chop(1);
            lines.append(part);
        }
        layout.endLayout();
    }
    return lines;
}

} // namespace hanoi
