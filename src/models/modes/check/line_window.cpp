#include "models/modes/check/line_window.h"

namespace hanoi {
namespace {

QString beginningOf(std::string_view bytes) {
    constexpr std::size_t kMostBytes = 600; // More than any window is wide.
    bytes = bytes.substr(0, kMostBytes);
    QString text = QString::fromUtf8(bytes.data(), std::ssize(bytes));
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control || character.isSpace())
            character = u' ';
    }
    return text;
}

} // namespace

LineWindow::LineWindow(const Preferences& preferences) : ViewModel(preferences) {
    rows_.role("number", &Line::number).role("words", &Line::words).role("kind", &Line::kind);
}

void LineWindow::show(CheckedListPtr list, int current) {
    list_ = std::move(list);
    current_ = current;
    update();
}

int LineWindow::total() const {
    return list_ && list_->report.text ? list_->report.text->lineCount() : 0;
}

LineWindow::Kind LineWindow::kindOf(int line) const {
    if (list_->runs.empty())
        return Unreached;
    const check::Walkthrough& run = list_->runs[list_->runAt(line)];
    const check::Judgement& judgement = run.judgement();
    if (!run.hasMoveOn(line))
        return Skipped;
    if (judgement.fault && judgement.fault->listed.line == line)
        return Fault;
    if (judgement.detour && judgement.detour->line == line)
        return Detour;
    return run.stepFrom(line) > run.lastStep() ? Unreached : Made;
}

void LineWindow::refresh() {
    // A line keeps its row while it is in view, so scrolling by one line lays out one text.
    const int count = std::clamp(count_, 0, total());
    const int first = std::clamp(first_, 1, total() - count + 1);
    std::vector<Line> lines(count);
    for (int line = first; line < first + count; ++line)
        lines[(line - 1) % count] = {line, beginningOf(list_->report.text->bytesOf(line)),
                                     kindOf(line)};
    rows_.assign(std::move(lines));
}

} // namespace hanoi
