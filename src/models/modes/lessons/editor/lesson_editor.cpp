#include "models/modes/lessons/editor/lesson_editor.h"

#include "lesson/capacity.h"
#include "lesson/editing/field_path.h"
#include "lesson/pane_reader.h"

#include <QJsonArray>

namespace hanoi {

LessonEditor::LessonEditor(const Preferences& preferences, RecentWork& recent, Complaint complain,
                           PageSource::Lister list)
    : ViewModel(preferences), complain_(std::move(complain)), draft_(lesson::Draft::blank({})),
      player_(preferences, recent, complain_), card_(preferences, draft_),
      source_(preferences, std::move(list)), inbox_(complain_) {
    pages_.role("title", &PageRow::title)
        .role("skipped", &PageRow::skipped)
        .role("flawed", &PageRow::flawed);
    keepLooking(boardLook_, preferences);
    for (int pane = 0; pane < lesson::kMostPanes; ++pane) {
        BoardSetup* board = boards_.emplace_back(new BoardSetup(boardLook_));
        board->setParent(this);
        include(*board);
        connect(board, &BoardSetup::problemAsked, this,
                [this, pane](const Problem& problem) { setBoard(pane, problem); });
        connect(board, &BoardSetup::playAsked, this, [this, pane](bool playable) {
            change([&] {
                draft_.setPage(lesson::withValue(
                    draft_.page(), lesson::itemOf("panes", pane + 1) + ".play", playable));
            });
        });
    }
    connect(&card_, &WritingCard::typed, this, [this] {
        announceDraft();
        // A choice and its reason stay in sight beneath their card.
        if (lesson::numberIn(card_.spot(), "steps") > 0) {
            lesson::Page reworded = lesson::proofOf(draft_.content(), page()).page;
            if (reworded.beats.size() == player_.page().beats.size())
                player_.reword(std::move(reworded));
        }
        update();
    });
    connect(&card_, &WritingCard::changed, this, [this](const lesson::Site& next) {
        if (next.field.isEmpty())
            card_.finish();
        announceDraft();
        show();
        if (!next.field.isEmpty())
            card_.openAt(next, spotOf(next));
    });
    include(player_);
    include(card_);
    follow(inbox_.worker(), &Worker::progressed);
    prove();
}

void LessonEditor::begin(lesson::Draft draft) {
    rest();
    draft_ = std::move(draft);
    announced_ = draft_.content();
    show();
}

void LessonEditor::rest() {
    inbox_.cancel();
    finishWriting();
    player_.stage().stop();
}

void LessonEditor::announceDraft() {
    if (std::exchange(announced_, draft_.content()) != draft_.content())
        emit draftChanged();
}

void LessonEditor::attempt(const std::function<Phrase()>& edit) {
    card_.finish();
    if (const Phrase refusal = edit(); !refusal.isEmpty())
        complain_(refusal);
    announceDraft();
    show();
}

void LessonEditor::change(const std::function<void()>& edit) {
    attempt([&] {
        edit();
        return Phrase();
    });
}

void LessonEditor::prove() {
    proof_ = lesson::proofOf(draft_.content(), page());
    flaws_ = lesson::flawsIn(draft_.content());
    boardLook_.setCircledPegs(draft_.content()["primary"].toBool());
    boardLook_.setTwinNumbers(std::ranges::any_of(proof_.page.panes, &lesson::Pane::numbered));
    boardLook_.setShowGray(std::ranges::none_of(proof_.page.panes, &lesson::Pane::hidesBits));
    auto cursor = proof_.start.cursors.begin();
    for (const lesson::Pane& pane : proof_.page.panes) {
        if (pane.kind == lesson::PaneKind::Board)
            boardAt(pane.field)
                ->show(*pane.problem, cursor++->position(),
                       lesson::valueAt(draft_.page(), pane.field + ".play").toBool());
    }
}

void LessonEditor::show() {
    prove();
    lesson::Lesson shown;
    shown.primary = boardLook_.circledPegs();
    shown.pages = {proof_.page};
    player_.start(std::move(shown), {{0, beat()}, proof_.page.id});
    card_.update();
    update();
}

void LessonEditor::lookAt(lesson::Focus focus) {
    change([&] { draft_.look(focus); });
}

void LessonEditor::goTo(int page, int beat) {
    lookAt({page, page == this->page()
                      ? proof_.page.beats[std::clamp(beat, 0, beatCount() - 1)].step
                      : 0});
}

bool LessonEditor::canTurn(int by) const {
    return by > 0 ? page() < draft_.pageCount() || beat() + 1 < beatCount()
                  : page() > 1 || beat() > 0;
}

void LessonEditor::turn(int by) {
    if (const int next = beat() + by; next >= 0 && next < beatCount())
        goTo(page(), next);
    else
        lookAt({page() + by, by > 0 ? 0 : lesson::kMostSteps});
}

void LessonEditor::undo() {
    change([&] { draft_.undo(); });
}

void LessonEditor::redo() {
    change([&] { draft_.redo(); });
}

QString LessonEditor::spotOf(const lesson::Site& site) const {
    const lesson::Form form = lesson::formAt(draft_.content(), site);
    switch (form.kind) {
    case lesson::Form::Kind::Lesson:
    case lesson::Form::Kind::Page: return {};
    case lesson::Form::Kind::Answer: return form.subject.field + ".answer";
    case lesson::Form::Kind::Choice:
    case lesson::Form::Kind::Words: return form.subject.field;
    default: return site.field;
    }
}

void LessonEditor::write(const QString& spot) {
    // The spot may go with the page that is shown anew.
    const lesson::Site site{page(), spot};
    finishWriting();
    if (const lesson::Pane* pane = proof_.page.puzzlePane()) {
        card_.figure()->setPuzzle(static_cast<int>(&pane->problem->puzzle() - catalogue().data()));
        card_.figure()->setSize(pane->problem->variant.size);
    }
    card_.openAt(site, site.field);
}

void LessonEditor::writeAboutLesson() {
    finishWriting();
    card_.openAt({0, "title"}, {});
}

void LessonEditor::finishWriting() {
    if (card_.finish())
        change([] {});
}

// Unless other panes look at it, the page stays up, so that a dropped disc can settle.
void LessonEditor::setBoard(int pane, const Problem& problem) {
    const bool isStale = card_.finish();
    const auto looksAtBoard = [this] {
        return std::ranges::any_of(draft_.page()["panes"].toArray(), [](const QJsonValue& each) {
            return lesson::isViewOfBoard(each["type"].toString());
        });
    };
    draft_.setPage(lesson::withBoard(draft_.page(), lesson::itemOf("panes", pane + 1), problem));
    announceDraft();
    if (isStale || proof_.page.narrated || looksAtBoard()) {
        show();
        return;
    }
    prove();
    showsStart() ? update() : show();
}

BoardSetup* LessonEditor::boardAt(const QString& pane) const {
    return boards_[std::clamp(lesson::numberIn(pane, "panes"), 1, lesson::kMostPanes) - 1];
}

QString LessonEditor::lessonTitle() const {
    return titled(lesson::wordsOf(draft_.content()["title"]));
}

QString LessonEditor::remarkSpot() const {
    const std::optional<int> asked = proof_.page.beats[beat()].question;
    if (!asked)
        return {};
    const lesson::Question& question = proof_.page.questions[*asked];
    return (question.typed ? lesson::holderOf(question.right().field) : question.right().field) +
           ".why";
}

void LessonEditor::refresh() {
    std::vector<PageRow> rows;
    for (int number = 1; number <= draft_.pageCount(); ++number) {
        const QJsonObject each = draft_.page(number);
        rows.push_back({titled(lesson::wordsOf(each["title"])), each["skip"].toBool(),
                        std::ranges::any_of(flaws_, [number](const lesson::Flaw& flaw) {
                            return flaw.site.page == number;
                        })});
    }
    pages_.assign(std::move(rows));
    alert_ = currentAlert();
}

} // namespace hanoi
