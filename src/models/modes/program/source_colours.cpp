#include "models/modes/program/source_colours.h"

#include "program/spans.h"

namespace hanoi {

void SourceColours::setLook(program::Dialect dialect, const Palette& palette) {
    const bool differs = dialect != dialect_ || &palette != palette_;
    dialect_ = dialect;
    palette_ = &palette;
    // Not at once, since the document may be in the middle of a change.
    if (differs)
        QMetaObject::invokeMethod(this, &QSyntaxHighlighter::rehighlight, Qt::QueuedConnection);
}

void SourceColours::highlightBlock(const QString& text) {
    using enum program::Span::Kind;
    int open = std::max(0, previousBlockState());
    for (const program::Span& span : spansOf(text, dialect_, open)) {
        QTextCharFormat format;
        format.setForeground(span.kind == Comment ? palette_->muted : palette_->accent);
        if (span.kind == Keyword) {
            format.setForeground(palette_->ink);
            format.setFontWeight(QFont::Bold);
        }
        setFormat(static_cast<int>(span.begin), static_cast<int>(span.length), format);
    }
    setCurrentBlockState(open);
}

} // namespace hanoi
