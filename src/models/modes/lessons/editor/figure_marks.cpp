#include "models/modes/lessons/editor/figure_marks.h"

namespace hanoi {
namespace {

enum LetterMark { kFigureLetter = 1, kRaisedLetter = 2, kLoweredLetter = 4 };

} // namespace

FigureMarks::FigureMarks() : QSyntaxHighlighter(static_cast<QObject*>(nullptr)) {
    connect(this, &FigureMarks::boxChanged, this,
            [this] { setDocument(box_ != nullptr ? box_->textDocument() : nullptr); });
    for (const auto change :
         {&FigureMarks::marksChanged, &FigureMarks::inkChanged, &FigureMarks::groundChanged})
        connect(this, change, this, &FigureMarks::rehighlight);
}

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

void FigureMarks::highlightBlock(const QString& text) {
    const QString marks = marks_.mid(currentBlock().position(), text.size());
    for (int at = 0; at < marks.size(); ++at) {
        const int mark = marks[at].digitValue();
        QTextCharFormat format;
        if ((mark & kFigureLetter) != 0) {
            format.setForeground(ink_);
            format.setBackground(ground_);
        }
        if ((mark & (kRaisedLetter | kLoweredLetter)) != 0)
            format.setVerticalAlignment((mark & kRaisedLetter) != 0
                                            ? QTextCharFormat::AlignSuperScript
                                            : QTextCharFormat::AlignSubScript);
        setFormat(at, 1, format);
    }
}

} // namespace hanoi
