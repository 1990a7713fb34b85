#include "models/desk/code_model.h"

#include "models/desk/desk.h"
#include "models/desk/role_markup.h"
#include "text/line_text.h"

namespace hanoi {

CodeModel::CodeModel(Desk& desk) : DeskPane(desk) {
    lines_.role("code", &Line::text)
        .role("styled", &Line::styled)
        .role("second", &Line::second)
        .role("indent", &Line::indent);
    follow(preferences(), &Preferences::codeFormChanged, &Preferences::themeChanged);
}

void CodeModel::readListing() {
    const Palette& palette = paletteOf(preferences().scheme());
    const Track& track = desk().replay().track();
    listing_ = track.listing(preferences().codeForm(), language());
    const auto otherLanguage = isWords() ? secondLanguage(language()) : std::nullopt;
    isDoubled_ = otherLanguage.has_value();
    const Listing other =
        otherLanguage ? track.listing(CodeForm::Words, *otherLanguage) : Listing();
    std::vector<Line> rows;
    // The first line shares its row with the button in the pane's corner.
    columns_ = columnsOf(listing_.value(0).text) + 2;
    for (qsizetype index = 0; index < listing_.size(); ++index) {
        const QString& whole = listing_[index].text;
        const QString text = whole.trimmed();
        const QString second = other.value(index).text;
        columns_ = std::max({columns_, columnsOf(whole), columnsOf(second)});
        rows.push_back({text, withRoleColours(text, palette),
                        withRoleColours(second.trimmed(), palette),
                        static_cast<int>(whole.indexOf(text))});
    }
    lines_.assign(std::move(rows));
    roomyColumns_ = columns_;
    if (track.lastCall())
        measureCalls(track.lastCall()->recursion()->root(), 2);
}

// The outermost calls have the longest arguments, and between them run nearly every line.
void CodeModel::measureCalls(const Node& node, int levels) {
    for (Frame frame{&node, 0}; frame.at < frame.partCount(); ++frame.at) {
        const int number = lineNumberOf(listing_, frame.part().line);
        if (frame.part().callee == nullptr || number == 0)
            continue;
        const Phrase beside = hanoi::workedOut(wording(), frame, false, preferences().codeForm());
        roomyColumns_ =
            std::max(roomyColumns_, columnsOf(listing_[number - 1].text + u' ' + compact(beside)));
        if (levels > 1)
            measureCalls(*frame.part().callee, levels - 1);
    }
}

void CodeModel::light(const Spot& spot) {
    const Frame* frame = spot.frame();
    currentLine_ = lastLitLine_ =
        frame != nullptr ? lineNumberOf(listing_, lineOf(*frame)) - 1 : -1;
    workedOut_.clear();
    styledWorkedOut_.clear();
    if (currentLine_ < 0)
        return;
    while (listing_.value(lastLitLine_ + 1).tags.contains(QString::fromUtf8(lineOf(*frame))))
        ++lastLitLine_;
    const bool hasReturned = !spot.lookedAt && spot.calls->event() == Cursor::Event::Return;
    workedOut_ =
        compact(hanoi::workedOut(wording(), *frame, hasReturned, preferences().codeForm()));
    if (hasReturned)
        workedOut_.prepend("✓ ");
    const Node* callee = frame->at == Frame::kEntered ? nullptr : frame->part().callee;
    styledWorkedOut_ =
        withPegColours(workedOut_, wording(), (callee != nullptr ? callee : frame->node)->call,
                       paletteOf(preferences().scheme()));
}

void CodeModel::refresh() {
    const std::tuple source{desk().replay().sharedTrack(), preferences().codeForm(), language(),
                            preferences().scheme()};
    if (std::exchange(source_, source) != source)
        readListing();
    light(desk().replay().spot());
}

} // namespace hanoi
