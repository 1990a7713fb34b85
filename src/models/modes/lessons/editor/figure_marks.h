#pragma once

#include "lesson/editing/typed_text.h"

#include <QQuickTextDocument>
#include <QSyntaxHighlighter>
#include <QtQml/qqmlregistration.h>

namespace hanoi {

// Tints the computed figures in a text box, and raises or lowers its scripts. The box's own text
// stays plain.
class FigureMarks : public QSyntaxHighlighter {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* box MEMBER box_ NOTIFY boxChanged)
    // As `marksOf` gives them.
    Q_PROPERTY(QString marks MEMBER marks_ NOTIFY marksChanged)
    Q_PROPERTY(QColor ink MEMBER ink_ NOTIFY inkChanged)
    Q_PROPERTY(QColor ground MEMBER ground_ NOTIFY groundChanged)

public:
    FigureMarks();

    // One character for each of the text's.
    static QString marksOf(const lesson::TypedText& text);

signals:
    void boxChanged();
    void marksChanged();
    void inkChanged();
    void groundChanged();

protected:
    void highlightBlock(const QString& text) override;

private:
    QQuickTextDocument* box_ = nullptr;
    QString marks_;
    QColor ink_;
    QColor ground_;
};

} // namespace hanoi
