#include "models/modes/lessons/editor/writing_card.h"

#include "lesson/editing/field_path.h"
#include "models/modes/lessons/editor/figure_marks.h"

namespace hanoi {

WritingCard::WritingCard(const Preferences& preferences, lesson::Draft& draft)
    : ViewModel(preferences), draft_(draft), figure_(preferences), tools_(*this) {
    rows_.role("name", &Row::name)
        .role("language", &Row::language)
        .role("words", &Row::words)
        .role("marks", &Row::marks)
        .role("standIn", &Row::standIn)
        .role("fault", &Row::fault)
        .role("hasLines", &Row::hasLines);
    addTextTools();
    addQuestionTools();
    addPaneTools();
    addSwitches();
    include(figure_);
    include(tools_);
}

void WritingCard::openAt(const lesson::Site& site, const QString& spot) {
    const bool isEnglish =
        language() == Language::English || language() == Language::BothEnglishFirst;
    leading_ = isEnglish ? Language::English : Language::Chinese;
    form_ = lesson::formAt(draft_.content(), site);
    site_ = site;
    spot_ = spot;
    boxes_.clear();
    current_ = 0;
    selected_ = {};
    for (const lesson::Entry& entry : form_->entries) {
        if (entry.site == site)
            current_ = static_cast<int>(boxes_.size());
        const QJsonValue text = lesson::valueAt(draft_.content(), pathOf(entry.site));
        for (const Language each : {leading_, isEnglish ? Language::Chinese : Language::English})
            boxes_.push_back(
                {entry, each, {lesson::sourceIn(text, each, leading_), each, entry.isLiteral}});
    }
    update();
    if (!boxes_.empty())
        emit cursorAsked(current_, static_cast<int>(boxes_[current_].text.shown().size()));
}

bool WritingCard::finish() {
    draft_.endWriting();
    form_.reset();
    boxes_.clear();
    spot_.clear();
    update();
    return std::exchange(hasTyped_, false);
}

void WritingCard::store(const Box& box) {
    const QJsonValue text = lesson::valueAt(draft_.content(), pathOf(box.entry.site));
    // Both are written, since a text for both languages may just have become one of two.
    QJsonValue written =
        text.isObject() || text.toVariant().toString().isEmpty() || box.language != leading_
            ? QJsonValue("")
            : text;
    for (const Box& each : boxes_) {
        if (each.entry.site == box.entry.site &&
            (each.language == leading_ || !each.text.shown().isEmpty()))
            written = lesson::withSource(written, each.language, leading_, each.text.source());
    }
    draft_.write(box.entry.site, written);
    hasTyped_ = true;
    update();
    emit typed();
}

int WritingCard::retype(int index, const QString& text, int cursor, int selectedFrom,
                        int selectedTo) {
    constexpr int kMostTyped = 4000;
    if (index < 0 || index >= std::ssize(boxes_))
        return 0;
    Box& box = boxes_[index];
    box.refusedPaste = text.size() > std::max<qsizetype>(kMostTyped, box.text.shown().size());
    if (box.refusedPaste) {
        update();
        return std::min(selectedFrom, static_cast<int>(box.text.shown().size()));
    }
    const QString typed = box.entry.hasLines ? text : QString(text).replace(u'\n', u' ');
    const int place = box.text.retype(typed, cursor, {selectedFrom, selectedTo}, cut_);
    store(box);
    return place;
}

void WritingCard::select(int box, int from, int to) {
    if (box < 0 || box >= std::ssize(boxes_))
        return;
    current_ = box;
    selected_ = {from, to};
    tools_.update();
}

void WritingCard::putFigure() {
    if (boxes_.empty())
        return;
    const int box = current_;
    const int cursor = boxes_[box].text.putFigure(selected_, figure_.expression());
    store(boxes_[box]);
    emit cursorAsked(box, cursor);
}

Phrase WritingCard::faultOf(const Box& box) const {
    const int over = static_cast<int>(box.text.source().size()) - box.entry.longest;
    if (box.refusedPaste)
        return Phrase::tr("That is far too long to paste: this text has room for %1 characters.")
            .with(box.entry.longest);
    return over > 0 ? Phrase::tr("This is %1 character(s) too long.", nullptr, over).with(over)
                    : Phrase();
}

void WritingCard::refresh() {
    std::vector<Row> rows;
    for (const Box& box : boxes_) {
        const bool leads = box.language == leading_;
        const Box& other = boxes_[leads ? rows.size() + 1 : rows.size() - 1];
        rows.push_back({leads ? titled(box.entry.name) : QString(),
                        box.language == Language::English ? "EN" : "中", box.text.shown(),
                        FigureMarks::marksOf(box.text), other.text.shown().simplified(),
                        titled(faultOf(box)), box.entry.hasLines});
    }
    rows_.assign(std::move(rows));
}

} // namespace hanoi
