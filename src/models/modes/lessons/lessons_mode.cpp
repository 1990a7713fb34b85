#include "models/modes/lessons/lessons_mode.h"

#include "lesson/loader.h"
#include "saving/attempt_format.h"

#include <QFileInfo>

namespace hanoi {
namespace {

QString inDataFolder(const Storage& storage, const QString& folder) {
    return storage.dataFolder.isEmpty() ? QString() : storage.dataFolder + u'/' + folder;
}

} // namespace

LessonsMode::LessonsMode(Preferences& preferences, Session& session, SetupModel& setup,
                         Navigator& navigator, RecentWork& recent, Notices& notices,
                         const Storage& storage)
    : Mode(preferences), session_(session), setup_(setup), navigator_(navigator), notices_(notices),
      recent_(recent),
      places_(inDataFolder(storage, "lessons"), storage.readOnly, notices.complaint()),
      own_(inDataFolder(storage, lesson::kOwnFolder), storage.readOnly),
      player_(preferences, recent, notices.complaint()), shelf_(preferences, places_, own_),
      printer_(notices.complaint()), file_(own_, notices.complaint()) {
    connect(&player_, &LessonPlayer::bookmarkChanged, this, &LessonsMode::keepPlace);
    include(player_);
    follow(player_, &ViewModel::updated);
    follow(shelf_, &ShelfModel::pointedChanged);
    follow(printer_, &Worker::progressed);
    addShelfActions();
    addPageActions();
    addEditorActions();
    addWayOutActions();
}

QString LessonsMode::page() const {
    return isEditing() ? "lessons/editor/EditorView.qml"
           : isOpen()  ? "lessons/LessonView.qml"
                       : "lessons/LessonShelf.qml";
}

void LessonsMode::leave() {
    player_.stage().stop();
    if (isEditing())
        editor_->rest();
}

void LessonsMode::keepPlace() {
    if (isOpen())
        places_.keep(open_, player_.bookmark());
}

void LessonsMode::refuseToOpen(const QString& name, const Phrase& why) {
    notices_.notify(
        Phrase::tr("The lesson %1 cannot be opened.").with(QFileInfo(name).fileName()).then(why));
}

void LessonsMode::openLesson(const QString& name) {
    if (isEditing() && name == file_.path()) {
        navigator_.open("lessons");
        return;
    }
    const auto read = lesson::loadLesson(lesson::pathOfLesson(name));
    // One that the editor has written, she can mend there.
    if (!read && (own_.holds(name) || places_.of(name).editedPage > 0))
        edit(name);
    else if (!read)
        refuseToOpen(name, read.error());
    else if (leaveEditor())
        teach(name, *read, places_.of(name));
}

void LessonsMode::resume(const QString& name) {
    const bool needsEditor = places_.of(name).editedPage > 0 ||
                             (!lesson::builtInIds().contains(name) && !lesson::loadLesson(name));
    needsEditor ? edit(name) : openLesson(name);
}

void LessonsMode::teach(const QString& name, const lesson::Lesson& lesson,
                        const lesson::Bookmark& mark) {
    open_ = name;
    unkept_.reset();
    ledFrom_.reset();
    player_.start(lesson, mark);
    if (!lesson.warning.isEmpty())
        notices_.notify(lesson.warning);
    update();
    navigator_.open("lessons");
}

void LessonsMode::openFile(const QString& path) {
    notices_.dismiss();
    openLesson(QFileInfo(path).absoluteFilePath());
}

void LessonsMode::close() {
    if (!leaveEditor())
        return;
    open_.clear();
    player_.clear();
    shelf_.reread();
    update();
}

void LessonsMode::finish() {
    const QString next = player_.lesson().next;
    const Finished finished{open_, player_.bookmark()};
    const bool canBeReopened = !unkept_;
    player_.startAfresh();
    if (next.isEmpty()) {
        close();
        return;
    }
    openLesson(next);
    player_.startAfresh(finished.mark.numbers);
    if (canBeReopened)
        ledFrom_ = finished;
    update();
}

void LessonsMode::goBack() {
    if (!player_.atStart() || !ledFrom_) {
        player_.back();
        return;
    }
    const Finished finished = *ledFrom_;
    if (const auto read = lesson::loadLesson(lesson::pathOfLesson(finished.name)))
        teach(finished.name, *read, finished.mark);
    else
        refuseToOpen(finished.name, read.error());
}

bool LessonsMode::isRemoteKey(int key) const {
    return QList<int>{Qt::Key_PageDown, Qt::Key_PageUp, Qt::Key_Right,
                      Qt::Key_Left,     Qt::Key_Down,   Qt::Key_Up}
        .contains(key);
}

void LessonsMode::turnBy(int key) {
    actions()->press({QKeyCombination(static_cast<Qt::Key>(key))}, false);
}

void LessonsMode::visit(const QString& mode) {
    const auto hasGuide = [](const Puzzle& puzzle) { return puzzle.board->hasGuide; };
    if (mode == "guide" && !hasGuide(session_.problem().puzzle()))
        setup_.choosePuzzle(
            static_cast<int>(std::ranges::find_if(catalogue(), hasGuide) - catalogue().begin()));
    navigator_.open(mode);
}

void LessonsMode::stepOut(const QString& mode, bool withPuzzle) {
    const lesson::Pane* pane = player_.page().puzzlePane();
    if (withPuzzle && pane != nullptr && pane->problem && session_.problem() != *pane->problem)
        session_.setProblem(*pane->problem);
    if (mode == "play")
        session_.playWhole();
    if (withPuzzle)
        choices()->setCircledPegs(player_.lesson().primary);
    if ((mode == "check" || mode == "program") && pane != nullptr && pane->problem)
        navigator_.hand(mode, {{"task", jsonOf(*pane->problem)}});
    else
        navigator_.open(mode);
}

} // namespace hanoi
