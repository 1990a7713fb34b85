#pragma once

#include "lesson/editing/typed_text.h"

#include <QColor>
#include <QQuickTextDocument>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

// Tints the computed figures in a text box, and raises or lowers its scripts. The box's own text
// stays plain. A QSyntaxHighlighter would not do, since Qt Quick leaves its scripts on the line.
class FigureMarks : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    // One character for each of the text's.
    static QString marksOf(const lesson::TypedText& text);

    Q_INVOKABLE void show(QQuickTextDocument* box, const QString& marks, const QColor& ink,
                          const QColor& ground);

private:
    bool hasMarked_ = false;
};

} // namespace hanoi
