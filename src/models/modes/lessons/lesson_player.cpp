#include "models/modes/lessons/lesson_player.h"

#include "text/numbers.h"
#include "text/scripts.h"

namespace hanoi {
namespace {

QString nameOf(lesson::PaneKind kind) {
    using enum lesson::PaneKind;
    switch (kind) {
    case Board: return "board";
    case Tree: return "tree";
    case Code: return "code";
    case Stack: return "stack";
    case Gray: return "gray";
    case Splits: return "splits";
    case Pictures: return "pictures";
    case Segments: return "segments";
    case Parts: return "parts";
    case Title: return "title";
    case Picture: return "picture";
    case List: return "list";
    case Bars: return "bars";
    case Output: return "output";
    case Map: return "map";
    case Timer: return "timer";
    case Table: break;
    }
    return "table";
}

} // namespace

LessonPlayer::LessonPlayer(const Preferences& preferences, RecentWork& recent, Complaint complain)
    : ViewModel(preferences), recent_(recent), complain_(std::move(complain)) {
    panes_.role("shown", &PaneRow::pane)
        .role("kind", &PaneRow::kind)
        .role("share", &PaneRow::share)
        .role("band", &PaneRow::band)
        .role("tallness", &PaneRow::height);
    choices_.role("words", &Choice::text).role("tone", &Choice::tone).role("field", &Choice::field);
    pages_.role("title", &PageRow::title)
        .role("timing", &PageRow::timing)
        .role("optional", &PageRow::optional)
        .role("current", &PageRow::current)
        .role("taught", &PageRow::taught);
    connect(&record_, &ClassRecord::numbersChanged, this, &LessonPlayer::bookmarkChanged);
    clear();
}

void LessonPlayer::clear() {
    // An empty page, so that there always is one to ask about.
    lesson::Lesson blank;
    blank.pages.emplace_back().beats.emplace_back();
    start(std::move(blank), {});
}

void LessonPlayer::start(lesson::Lesson lesson, const lesson::Bookmark& mark) {
    lesson_ = std::move(lesson);
    skipped_ = mark.skipped;
    place_ = {-1, 0};
    goTo(mark.placeIn(lesson_));
    record_.replace(mark.numbers);
}

void LessonPlayer::startAfresh(const lesson::ClassNumbers& numbers) {
    start(lesson::Lesson(lesson_), {.skipped = skipped_, .numbers = numbers});
    if (!isTaught(page()))
        goToPage(neighbour(1).value_or(0));
}

void LessonPlayer::reword(lesson::Page page) {
    lesson_.pages[place_.page] = std::move(page);
    update();
}

lesson::Bookmark LessonPlayer::bookmark() const {
    return {place_, page().id, skipped_, record_.numbers()};
}

std::optional<int> LessonPlayer::neighbour(int direction) const {
    for (int index = place_.page + direction; index >= 0 && index < std::ssize(lesson_.pages);
         index += direction) {
        if (isTaught(lesson_.pages[index]))
            return index;
    }
    return std::nullopt;
}

void LessonPlayer::setTaught(int page, bool taught) {
    const QString& id = lesson_.pages.at(page).id;
    skipped_.removeAll(id);
    if (!taught)
        skipped_.append(id);
    update();
    emit bookmarkChanged();
}

void LessonPlayer::goTo(lesson::Place place) {
    const lesson::Place before = place_;
    place_.page = std::clamp(place.page, 0, static_cast<int>(lesson_.pages.size()) - 1);
    place_.beat = std::clamp(place.beat, 0, static_cast<int>(page().beats.size()) - 1);
    objection_ = {};
    if (!beat().answered || place_.page != before.page || place_.beat != before.beat + 1)
        refused_.clear();
    if (place_.page != before.page)
        enterPage();
    stage_->show(beat(), place_ == lesson::Place{before.page, before.beat + 1});
    update();
    emit bookmarkChanged();
}

void LessonPlayer::enterPage() {
    panes_.assign({});
    // QML takes a page down over several turns of the event loop, so the stage that is being left
    // stays. It goes at a later page, once nothing shows it.
    std::erase_if(left_, [](LessonStage* stage) {
        if (!stage->isSeen())
            stage->deleteLater();
        return !stage->isSeen();
    });
    if (stage_ != nullptr) {
        stage_->disconnect(this);
        for (BoardPaneModel* board : stage_->boards())
            board->leave();
        left_.push_back(stage_);
    }
    stage_ = new LessonStage(page(), lesson_.primary, preferences(), record_, recent_, complain_);
    stage_->setParent(this);
    follow(*stage_, &LessonStage::finishedPlaying);
    stage_->show(beat(), false);
    lastUsed_ = stage_->boards().empty() ? nullptr : stage_->boards().front();
    for (BoardPaneModel* board : stage_->boards()) {
        follow(*board, &ViewModel::updated);
        connect(board->desk()->board(), &Board::moveAsked, this,
                [this, board] { set(lastUsed_, board); });
    }
    std::vector<PaneRow> rows;
    for (PaneModel* pane : stage_->panes())
        rows.push_back({pane, nameOf(pane->pane().kind), pane->pane().width, pane->pane().band,
                        pane->pane().height});
    panes_.assign(std::move(rows));
}

void LessonPlayer::wordPage() {
    allTexts_.clear();
    allRemarks_.clear();
    choiceLines_ = 0;
    for (const lesson::Beat& each : page().beats)
        allTexts_.append(each.text.prose(language()));
    allTexts_.removeDuplicates();
    for (const lesson::Question& each : page().questions) {
        if (each.typed)
            allRemarks_.append(each.hint.prose(language()));
        for (const lesson::Answer& given : each.answers) {
            allRemarks_.append(given.why.prose(language()));
            choiceLines_ = std::max(
                choiceLines_, static_cast<int>(given.text.prose(language()).count(u'\n')) + 1);
        }
    }
}

void LessonPlayer::refresh() {
    wordPage();
    std::vector<Choice> choices;
    if (const lesson::Question* asked = question(); asked != nullptr && !wantsNumber()) {
        for (const lesson::Answer& each : asked->answers) {
            const bool refused = std::ranges::count(refused_, each.text) > 0;
            if (!asked->typed || (each.right && showsAnswer()))
                choices.push_back({each.text.prose(language()),
                                   each.right && showsAnswer() ? Tone::Good
                                   : refused                   ? Tone::Warning
                                                               : Tone::Neutral,
                                   each.field});
        }
    }
    choices_.assign(std::move(choices));
    std::vector<PageRow> pages;
    pages.reserve(lesson_.pages.size());
    for (const lesson::Page& each : lesson_.pages)
        pages.push_back({each.title.title(language()), timingOf(each).compact(language()),
                         each.optional, &each == &page(), isTaught(each)});
    pages_.assign(std::move(pages));
}

void LessonPlayer::next() {
    if (stage_->isPlaying())
        stage_->finishPlaying();
    else if (!atPageEnd())
        goTo({place_.page, place_.beat + 1});
    else if (const auto page = neighbour(1))
        goTo({*page, 0});
}

void LessonPlayer::back() {
    if (place_.beat > 0)
        goTo({place_.page, place_.beat - 1});
    else if (const auto page = neighbour(-1))
        goTo({*page, std::numeric_limits<int>::max()});
}

const lesson::Question* LessonPlayer::question() const {
    const std::optional<int> index = beat().question;
    return index ? &page().questions[*index] : nullptr;
}

void LessonPlayer::judge(const lesson::Answer& given) {
    if (given.right) {
        next();
        return;
    }
    objection_ = given.why;
    refused_.push_back(given.text);
    update();
}

void LessonPlayer::choose(int choice) {
    if (isAsking() && !wantsNumber() && choice >= 0 && choice < std::ssize(question()->answers))
        judge(question()->answers[choice]);
}

QString LessonPlayer::answer(const QString& typed) {
    const auto number = readCount(typed);
    if (!number)
        return Phrase::tr("Type a whole number.").prose(language());
    if (wantsNumber()) {
        const auto& answers = question()->answers;
        const auto known = std::ranges::find(answers, *number, &lesson::Answer::number);
        judge(known != answers.end() ? *known : lesson::Answer{*number, question()->hint});
    }
    return {};
}

bool LessonPlayer::narrates() const {
    return page().narrated || std::ranges::any_of(stage_->boards(), [](BoardPaneModel* board) {
               return board->offersPlay() && board->isPlayable();
           });
}

// The board whose sentence is shown, if one is. A question has the floor before it.
BoardPaneModel* LessonPlayer::speaker() const {
    if (question() != nullptr || lastUsed_ == nullptr || beat().moment.tried || !narrates())
        return nullptr;
    return page().narrated || lastUsed_->isPlayable() ? lastUsed_ : nullptr;
}

QString LessonPlayer::remark() const {
    if (const BoardPaneModel* board = speaker())
        return board->narration();
    return (showsAnswer() ? question()->right().why : objection_).prose(language());
}

int LessonPlayer::tone() const {
    if (BoardPaneModel* board = speaker())
        return board->desk()->tone();
    return beat().answered ? Tone::Good : objection_.isEmpty() ? Tone::Neutral : Tone::Warning;
}

QString LessonPlayer::comingAnswer() const {
    return isAsking()
               ? scripts::flat(prose(Phrase::tr("Answer: %1").with(question()->right().text)))
               : QString();
}

QString LessonPlayer::counter() const {
    return QString("%1 / %2").arg(place_.page + 1).arg(lesson_.pages.size());
}

Phrase LessonPlayer::timingOf(const lesson::Page& page) {
    return (page.optional ? Phrase::tr("%1 min, optional") : Phrase::tr("%1 min"))
        .with(page.minutes);
}

bool LessonPlayer::hasPane(lesson::PaneKind kind) const {
    return std::ranges::count(page().panes, kind, &lesson::Pane::kind) > 0;
}

Phrase LessonPlayer::link() const {
    switch (page().link) {
    case lesson::Link::Build: return Phrase::tr("Open Build");
    case lesson::Link::Check: return Phrase::tr("Open Check");
    case lesson::Link::Compare: return Phrase::tr("Open Compare");
    case lesson::Link::Guide: return Phrase::tr("I am stuck");
    case lesson::Link::Levels: return Phrase::tr("Open the levels");
    case lesson::Link::Program: return Phrase::tr("My own program");
    case lesson::Link::None: break;
    }
    return {};
}

} // namespace hanoi
