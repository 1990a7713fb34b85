#include "lesson/editing/field_path.h"
#include "models/modes/lessons/editor/lesson_editor.h"

namespace hanoi {

bool LessonEditor::hasRoomForStep() const {
    return lesson::hasRoomForStep(draft_.page());
}

bool LessonEditor::hasRoomForPane() const {
    return lesson::hasRoomForPane(draft_.page());
}

// It goes after all that the sentence in sight leads to.
void LessonEditor::addStep(lesson::StepKind kind) {
    const int number = beat() + 1 < beatCount() ? proof_.page.beats[beat() + 1].step
                                                : lesson::lengthAt(draft_.page(), "steps") + 1;
    change([&] {
        draft_.setPage(lesson::withStep(draft_.page(), number, kind));
        draft_.look({page(), number});
    });
    write(sentenceSpot());
}

void LessonEditor::add(Addition addition) {
    using lesson::Layout;
    using lesson::StepKind;
    const auto addPage = [this](Layout layout, const QString& spot) {
        const bool fits = hasRoomForPage();
        attempt([&] { return draft_.addPage(lesson::newPage(layout)); });
        if (fits && !spot.isEmpty())
            write(spot);
    };
    switch (addition) {
    case WordsPage: addPage(Layout::Words, "panes[1].lines[1]"); break;
    case QuestionPage: addPage(Layout::Question, "steps[1].ask"); break;
    case BoardPage: addPage(Layout::Board, {}); break;
    case ReplayPage: addPage(Layout::Replay, {}); break;
    case Sentence: addStep(StepKind::Sentence); break;
    case Choices: addStep(StepKind::Choices); break;
    case Number: addStep(StepKind::Number); break;
    case SideBoard:
        change([&] {
            draft_.setPage(lesson::withPane(draft_.page(), Layout::Board));
            draft_.look({page()});
        });
        break;
    }
}

void LessonEditor::bringPage(int number) {
    if (const auto& other = source_.chosen(); other && number >= 1 && number <= other->pageCount())
        attempt([&] { return draft_.bringPage(*other, number); });
}

void LessonEditor::copyPage(int number) {
    change([&] { draft_.copyPage(number); });
}

void LessonEditor::removePage(int number) {
    change([&] { draft_.removePage(number); });
}

void LessonEditor::movePage(int number, int to) {
    change([&] { draft_.movePage(number, to); });
}

void LessonEditor::setSkipped(int number, bool skipped) {
    change([&] { draft_.setSkipped(number, skipped); });
}

PictureInbox::Taker LessonEditor::pictureTaker(PicturePlace place) {
    QString pane = place == Fitting ? card_.pictureHolder() : QString();
    for (const lesson::Pane& each : proof_.page.panes) {
        // One of her own is replaced only from its card.
        if (place == Fitting && pane.isEmpty() && each.kind == lesson::PaneKind::Picture &&
            each.image.isEmpty())
            pane = each.field;
    }
    if (place == Beside)
        pane = lesson::itemOf("panes", lesson::lengthAt(draft_.page(), "panes") + 1);
    // She may have turned the page, or changed it, by the time that the picture is ready.
    return [this, pane, id = draft_.page()["id"].toVariant().toString()](const QByteArray& file) {
        attempt([&] {
            if (const int number = draft_.numberOfPage(id); number > 0 && number != page())
                draft_.look({number});
            const bool fits =
                lesson::takesImage(draft_.page(), pane) ||
                (hasRoomForPane() && lesson::valueAt(draft_.page(), pane).isUndefined());
            return draft_.putImage(file, fits ? pane : QString());
        });
    };
}

void LessonEditor::openPicture(const QUrl& url, PicturePlace place) {
    inbox_.open(url, pictureTaker(place));
}

void LessonEditor::pastePicture(PicturePlace place) {
    inbox_.paste(pictureTaker(place));
}

} // namespace hanoi
