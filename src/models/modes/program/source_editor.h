#pragma once

#include "models/common/row_model.h"
#include "models/modes/program/source_colours.h"

#include <QPointer>
#include <QQuickTextDocument>

namespace hanoi {

// What a TextEdit lacks for code: colours, indenting, and the places of the lines for their
// numbers. Each change is one step of the document's own undo.
class SourceEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QQuickTextDocument* document READ document WRITE setDocument NOTIFY documentChanged)
    Q_PROPERTY(int dialect MEMBER dialect_ NOTIFY dialectChanged)
    Q_PROPERTY(QString theme MEMBER theme_ NOTIFY themeChanged)
    // The part of the document that is in sight.
    Q_PROPERTY(QRectF view MEMBER view_ NOTIFY viewChanged)
    Q_PROPERTY(QAbstractItemModel* lines READ lines CONSTANT)

public:
    SourceEditor();

    QQuickTextDocument* document() const { return document_; }
    void setDocument(QQuickTextDocument* document);
    QAbstractItemModel* lines() { return &lines_; }

    // Lines count from 1.
    Q_INVOKABLE QRectF boxOfLine(int number) const;
    Q_INVOKABLE int startOfLine(int number) const;

    // These take the selection, whose ends are equal where there is only a cursor.
    Q_INVOKABLE void breakLine(int from, int to);
    Q_INVOKABLE void indent(int from, int to);
    Q_INVOKABLE void outdent(int from, int to);
    // Takes one level back if only spaces stand before the cursor, and says whether it did.
    Q_INVOKABLE bool stepBack(int from, int to);

signals:
    void documentChanged();
    void dialectChanged();
    void themeChanged();
    void viewChanged();

private:
    struct Line {
        int number;
        QRectF box;
    };

    QTextCursor selection(int from, int to) const;
    void forEachLine(int from, int to, void (*change)(QTextCursor&));
    void placeLines();

    QPointer<QQuickTextDocument> document_;
    int dialect_ = 0;
    QString theme_;
    QRectF view_;
    SourceColours colours_;
    RowModel<Line> lines_;
    QTimer placing_;
};

} // namespace hanoi
