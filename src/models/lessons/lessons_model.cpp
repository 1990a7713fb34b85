#include "models/lessons/lessons_model.h"

#include "lesson/loader.h"
#include "models/lessons/lesson_handout.h"
#include "models/saving/dialog_paths.h"
#include "models/workspace.h"

#include <QDir>
#include <QGuiApplication>
#include <QScreen>
#include <QStandardPaths>
#include <QWindow>

namespace hanoi {
namespace {

QString placesFolder(const Storage& storage) {
    return storage.dataFolder.isEmpty() ? QString() : storage.dataFolder + "/lessons";
}

} // namespace

LessonsModel::LessonsModel(Workspace& workspace)
    : workspace_(workspace),
      places_(placesFolder(workspace.storage()), workspace.storage().readOnly),
      player_(*workspace.preferences()), ownFile_(places_.latestFile()) {
    shelf_.role("lesson", &Entry::id)
        .role("title", &Entry::title)
        .role("details", &Entry::details)
        .role("summary", &Entry::summary)
        .role("resume", &Entry::resume);
    connect(&player_, &LessonPlayer::moved, this, [this] { keepPlace(player_.place()); });
    connect(&workspace, &Workspace::languageChanged, this, &LessonsModel::fillShelf);
    connect(&workspace, &Workspace::pageChanged, this, [this] { player_.stage().pause(); });
    connect(qGuiApp, &QGuiApplication::screenAdded, this, &LessonsModel::screensChanged);
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &LessonsModel::screensChanged,
            Qt::QueuedConnection);
}

LessonsModel::~LessonsModel() = default;

QAbstractItemModel* LessonsModel::shelf() {
    // Read only now, so that a start in another mode does not pay for it.
    if (covers_.empty()) {
        for (const QString& id : lesson::builtInIds()) {
            if (const auto read =
                    lesson::loadLesson(lesson::builtInPath(id), lesson::Depth::Outline))
                covers_.push_back({id, read->title, LessonPlayer::detailsOf(*read), read->summary});
            else
                workspace_.notify(read.error());
        }
        fillShelf();
    }
    return &shelf_;
}

void LessonsModel::fillShelf() {
    const Language language = workspace_.preferences()->language();
    std::vector<Entry> entries;
    for (const Cover& cover : covers_) {
        const lesson::Place place = places_.of(cover.id);
        const Phrase resume = place == lesson::Place{}
                                  ? Phrase()
                                  : Phrase::tr("Continue at page %1").with(place.page + 1);
        entries.push_back({cover.id, cover.title.prose(language), cover.details.brief(language),
                           cover.summary.brief(language), resume.brief(language)});
    }
    shelf_.assign(std::move(entries));
    reportPlaces();
    QMetaObject::invokeMethod(this, &LessonsModel::changed, Qt::QueuedConnection);
}

QString LessonsModel::ownLesson() const {
    return ownFile_.isEmpty() ? QString()
                              : Phrase::tr("Continue %1")
                                    .with(QFileInfo(ownFile_).fileName())
                                    .brief(workspace_.preferences()->language());
}

void LessonsModel::reportPlaces() {
    if (const Phrase fault = places_.takeFault(); !fault.isEmpty())
        workspace_.notify(fault);
}

void LessonsModel::keepPlace(lesson::Place place) {
    if (!isOpen())
        return;
    places_.keep(open_, place);
    reportPlaces();
}

void LessonsModel::open(const QString& name, const QString& path) {
    const auto read = lesson::loadLesson(path);
    if (!read) {
        workspace_.notify(Phrase::tr("The lesson %1 cannot be opened.")
                              .with(QFileInfo(path).fileName())
                              .then(read.error()));
        return;
    }
    open_ = name;
    if (!lesson::builtInIds().contains(name))
        ownFile_ = name;
    player_.start(*read, places_.of(name));
    workspace_.setPage(Workspace::Lessons);
    emit changed();
}

void LessonsModel::openLesson(const QString& id) {
    open(id, lesson::builtInPath(id));
}

void LessonsModel::openFile(const QString& path) {
    workspace_.dismissNotice();
    open(QFileInfo(path).absoluteFilePath(), path);
}

void LessonsModel::close() {
    open_.clear();
    player_.stage().pause();
    fillShelf();
    emit changed();
}

void LessonsModel::finish() {
    keepPlace({});
    close();
}

// An attempt at the same puzzle is not thrown away.
void LessonsModel::lendPuzzle() {
    const lesson::Pane* pane = player_.page().puzzlePane();
    if (pane != nullptr && pane->problem && workspace_.session().problem() != *pane->problem)
        workspace_.session().setProblem(*pane->problem);
}

void LessonsModel::stepOut(bool play) {
    lendPuzzle();
    workspace_.setPage(play ? Workspace::Play : Workspace::Watch);
}

void LessonsModel::followLink() {
    using enum lesson::Link;
    const lesson::Link link = player_.page().link;
    if (link == Compare || link == Check)
        lendPuzzle();
    if (link != None)
        workspace_.setPage(link == Build   ? Workspace::Build
                           : link == Check ? Workspace::Check
                                           : Workspace::Compare);
}

QUrl LessonsModel::suggestedHandout() const {
    return freeFileName(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                        QFileInfo(open_).completeBaseName(), ".pdf");
}

void LessonsModel::saveHandout(const QUrl& url) {
    if (isPrinting() || !isOpen())
        return;
    const QString path = pathToSave(url, ".pdf");
    if (path.isEmpty()) {
        workspace_.notify(noFileChosen());
        return;
    }
    printer_.start([this, path, handout = handoutOf(player_.lesson()),
                    language = workspace_.preferences()->language()](const Progress& progress) {
        const Exported pages = exportHandout(path, handout, language, progress);
        const Phrase outcome =
            pages ? Phrase::tr("The handout is saved as %1.").with(QDir::toNativeSeparators(path))
                  : pages.error().message;
        return [this, outcome, saved = static_cast<bool>(pages)] {
            saved ? workspace_.confirm(outcome) : workspace_.notify(outcome);
            emit changed();
        };
    });
    emit changed();
}

bool LessonsModel::hasSecondScreen() const {
    return QGuiApplication::screens().size() > 1;
}

void LessonsModel::placeNotes(QWindow* notes, QWindow* main) const {
    if (notes == nullptr || main == nullptr)
        return;
    for (QScreen* screen : QGuiApplication::screens()) {
        if (screen == main->screen())
            continue;
        const QRect room = screen->availableGeometry();
        QRect frame({}, room.size() * 0.8);
        frame.moveCenter(room.center());
        notes->setScreen(screen);
        notes->setGeometry(frame);
        return;
    }
}

} // namespace hanoi
