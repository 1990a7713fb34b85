#include "models/modes/lessons/lessons_mode.h"

#include "files/data_folder.h"
#include "lesson/loader.h"
#include "models/common/dialog_paths.h"
#include "print/handout.h"
#include "saving/attempt_format.h"

#include <QDir>

namespace hanoi {
namespace {

QString placesFolder(const Storage& storage) {
    return storage.dataFolder.isEmpty() ? QString() : storage.dataFolder + "/lessons";
}

} // namespace

LessonsMode::LessonsMode(Preferences& preferences, Session& session, SetupModel& setup,
                         Navigator& navigator, RecentWork& recent, Notices& notices,
                         const Storage& storage)
    : Mode(preferences), session_(session), setup_(setup), navigator_(navigator), notices_(notices),
      places_(placesFolder(storage), storage.readOnly),
      player_(preferences, recent, notices.complaint()), ownFile_(places_.latestFile()),
      shelf_(preferences, places_, notices.complaint()), printer_(notices.complaint()) {
    connect(&player_, &LessonPlayer::bookmarkChanged, this, &LessonsMode::keepPlace);
    include(player_);
    follow(player_, &ViewModel::updated);
    follow(shelf_, &ShelfModel::pointedChanged);
    follow(printer_, &Worker::progressed);
    addShelfActions();
    addPageActions();
    addWayOutActions();
}

void LessonsMode::keepPlace() {
    if (!isOpen())
        return;
    places_.keep(open_, player_.bookmark());
    if (const Phrase fault = places_.takeFault(); !fault.isEmpty())
        notices_.notify(fault);
}

void LessonsMode::open(const QString& name, const QString& path) {
    const auto read = lesson::loadLesson(path);
    if (!read) {
        notices_.notify(Phrase::tr("The lesson %1 cannot be opened.")
                            .with(QFileInfo(path).fileName())
                            .then(read.error()));
        return;
    }
    const lesson::Bookmark mark = places_.of(name);
    open_ = name;
    if (!lesson::builtInIds().contains(name))
        ownFile_ = name;
    player_.start(*read, mark);
    if (!read->warning.isEmpty())
        notices_.notify(read->warning);
    update();
    navigator_.open("lessons");
}

void LessonsMode::openLesson(const QString& id) {
    open(id, lesson::builtInPath(id));
}

void LessonsMode::openFile(const QString& path) {
    notices_.dismiss();
    open(QFileInfo(path).absoluteFilePath(), path);
}

void LessonsMode::close() {
    player_.stage().stop();
    set(open_, {});
}

void LessonsMode::finish() {
    const QString next = player_.lesson().next;
    const lesson::ClassNumbers numbers = player_.bookmark().numbers;
    player_.startAfresh();
    if (next.isEmpty()) {
        close();
        return;
    }
    openLesson(next);
    player_.startAfresh(numbers);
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
    if (mode == "check" && pane != nullptr && pane->problem)
        navigator_.hand(mode, {{"task", jsonOf(*pane->problem)}});
    else
        navigator_.open(mode);
}

QUrl LessonsMode::suggestedHandout(const QString& kind) const {
    return freeFileName(documentsFolder(), QFileInfo(open_).completeBaseName() + u'-' + kind,
                        ".pdf");
}

void LessonsMode::saveHandout(const QString& kind, const QUrl& url) {
    const auto handout = handoutNamed(kind);
    if (isPrinting() || !isOpen() || !handout)
        return;
    const QString path = pathToSave(url, ".pdf");
    if (path.isEmpty()) {
        notices_.notify(noFileChosen());
        return;
    }
    printer_.start(
        [this, path, handout = *handout, lesson = player_.lesson(),
         options = HandoutOptions{language(), preferences().codeForm()}](const Progress& progress) {
            const Exported pages = exportHandout(path, handout, lesson, options, progress);
            const Phrase outcome =
                pages ? Phrase::tr("Saved as %1").with(QDir::toNativeSeparators(path))
                      : pages.error().message;
            return [this, outcome, saved = static_cast<bool>(pages)] {
                saved ? notices_.confirm(outcome) : notices_.notify(outcome);
            };
        });
}

} // namespace hanoi
