#include "models/modes/lessons/editor/figure_marks.h"

#include <QTextCursor>

namespace hanoi {
namespace {

enum LetterMark { kFigureLetter = 1, kRaisedLetter = 2, kLoweredLetter = 4 };

} // namespace

QString FigureMarks::marksOf(const lesson::TypedText& text) {
    QString marks;
    for (const auto& [span, level, isFigure] : text.stretches()) {
        const int mark = (isFigure ? kFigureLetter : 0) |
                         (level == scripts::Level::Raised ? kRaisedLetter : 0) |
                         (level == scripts::Level::Lowered ? kLoweredLetter : 0);
        marks.resize(span.from, u'0');
        marks.resize(span.to, QChar(u'0' + mark));
    }
    return marks;
}

void FigureMarks::show(QQuickTextDocument* box, const QString& marks, const QColor& ink,
                       const QColor& ground) {
    hasMarked_ = hasMarked_ || !marks.isEmpty();
    if (!hasMarked_)
        return;
    QTextCursor cursor(box->textDocument());
    cursor.beginEditBlock();
    cursor.select(QTextCursor::Document);
    cursor.setCharFormat({});
    for (int at = 0;
         at < std::min<qsizetype>(marks.size(), box->textDocument()->characterCount() - 1); ++at) {
        const int mark = marks[at].digitValue();
        QTextCharFormat format;
        if ((mark & kFigureLetter) != 0) {
            format.setForeground(ink);
            format.setBackground(ground);
        }
        if ((mark & (kRaisedLetter | kLoweredLetter)) != 0)
            format.setVerticalAlignment((mark & kRaisedLetter) != 0
                                            ? QTextCharFormat::AlignSuperScript
                                            : QTextCharFormat::AlignSubScript);
        cursor.setPosition(at);
        cursor.setPosition(at + 1, QTextCursor::KeepAnchor);
        cursor.setCharFormat(format);
    }
    cursor.endEditBlock();
}

} // namespace hanoi
