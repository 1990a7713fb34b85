#include "models/modes/program/source_editor.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>
#include <QTextCursor>

namespace hanoi {
namespace {

constexpr int kIndentWidth = 4;

QString leadingSpaceOf(const QString& line) {
    return line.left(
        std::ranges::find_if_not(line, [](QChar each) { return each == u' ' || each == u'\t'; }) -
        line.begin());
}

// Python refuses a mixture, so a file that has tabs gets more of them.
QString oneIndent(const QTextCursor& cursor) {
    return cursor.document()->toPlainText().contains("\n\t") ? QString(u'\t')
                                                             : QString(kIndentWidth, u' ');
}

void takeIndentOff(QTextCursor& cursor) {
    const QString space = leadingSpaceOf(cursor.block().text());
    const qsizetype count =
        space.endsWith(u'\t') ? 1 : (space.size() + kIndentWidth - 1) % kIndentWidth + 1;
    const int end = cursor.block().position() + static_cast<int>(space.size());
    cursor.setPosition(end - static_cast<int>(std::min(count, space.size())));
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
}

// The font leaves room for Chinese that code does not need. A text that is put in whole has lost
// this setting, and has nothing to undo yet.
void tightenLines(QTextDocument& text) {
    constexpr int kPercentOfLine = 86;
    if (text.firstBlock().blockFormat().lineHeight() == kPercentOfLine || text.isUndoAvailable())
        return;
    QTextBlockFormat format;
    format.setLineHeight(kPercentOfLine, QTextBlockFormat::ProportionalHeight);
    QTextCursor all(&text);
    all.select(QTextCursor::Document);
    text.setUndoRedoEnabled(false);
    all.mergeBlockFormat(format);
    text.setUndoRedoEnabled(true);
}

} // namespace

SourceEditor::SourceEditor() {
    lines_.role("number", &Line::number).role("box", &Line::box);
    for (const auto news : {&SourceEditor::dialectChanged, &SourceEditor::themeChanged})
        connect(this, news, this, [this] {
            colours_.setLook(program::kDialects.at(dialect_), paletteOf(schemeNamed(theme_)));
        });
    placing_.setSingleShot(true);
    connect(&placing_, &QTimer::timeout, this, &SourceEditor::placeLines);
    // Not at once, since placing lays the text out, which may change the view again.
    connect(this, &SourceEditor::viewChanged, &placing_, qOverload<>(&QTimer::start));
}

void SourceEditor::setDocument(QQuickTextDocument* document) {
    if (document == nullptr || document == document_)
        return;
    document_ = document;
    colours_.setDocument(document->textDocument());
    connect(document->textDocument()->documentLayout(), &QAbstractTextDocumentLayout::update,
            &placing_, qOverload<>(&QTimer::start));
    emit documentChanged();
}

void SourceEditor::placeLines() {
    if (!document_)
        return;
    QTextDocument& text = *document_->textDocument();
    tightenLines(text);
    std::vector<Line> rows;
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        const QRectF box = text.documentLayout()->blockBoundingRect(block);
        if (box.top() > view_.bottom() + view_.height())
            break;
        if (box.bottom() >= view_.top() - view_.height())
            rows.push_back({block.blockNumber() + 1, box});
    }
    lines_.assign(std::move(rows));
}

QRectF SourceEditor::boxOfLine(int number) const {
    const QTextDocument* text = document_ ? document_->textDocument() : nullptr;
    return text != nullptr
               ? text->documentLayout()->blockBoundingRect(text->findBlockByNumber(number - 1))
               : QRectF();
}

int SourceEditor::startOfLine(int number) const {
    const QTextBlock block = document_->textDocument()->findBlockByNumber(number - 1);
    return block.position() + static_cast<int>(leadingSpaceOf(block.text()).size());
}

QTextCursor SourceEditor::selection(int from, int to) const {
    QTextCursor cursor(document_->textDocument());
    cursor.setPosition(from);
    cursor.setPosition(to, QTextCursor::KeepAnchor);
    return cursor;
}

void SourceEditor::breakLine(int from, int to) {
    const QTextBlock block = selection(from, from).block();
    const QString before = block.text().left(from - block.position());
    QTextCursor cursor = selection(from, to);
    const bool opensBlock = before.trimmed().endsWith(
        program::kDialects.at(dialect_) == program::Dialect::Python ? u':' : u'{');
    cursor.beginEditBlock();
    cursor.insertText(u'\n' + leadingSpaceOf(before) +
                      (opensBlock ? oneIndent(cursor) : QString()));
    cursor.endEditBlock();
}

void SourceEditor::forEachLine(int from, int to, void (*change)(QTextCursor&)) {
    QTextCursor cursor = selection(from, from);
    const int last = selection(std::max(from, to - 1), std::max(from, to - 1)).blockNumber();
    cursor.beginEditBlock();
    do {
        cursor.movePosition(QTextCursor::StartOfBlock);
        change(cursor);
    } while (cursor.blockNumber() < last && cursor.movePosition(QTextCursor::NextBlock));
    cursor.endEditBlock();
}

void SourceEditor::indent(int from, int to) {
    if (QTextCursor cursor = selection(from, to); from == to)
        cursor.insertText(oneIndent(cursor));
    else
        forEachLine(from, to, [](QTextCursor& line) { line.insertText(oneIndent(line)); });
}

void SourceEditor::outdent(int from, int to) {
    forEachLine(from, to, takeIndentOff);
}

bool SourceEditor::stepBack(int from, int to) {
    const QTextCursor cursor = selection(from, to);
    const bool follows = from == to && cursor.positionInBlock() > 0 &&
                         cursor.positionInBlock() == leadingSpaceOf(cursor.block().text()).size();
    if (follows)
        outdent(from, to);
    return follows;
}

} // namespace hanoi
