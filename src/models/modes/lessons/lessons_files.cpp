#include "files/data_folder.h"
#include "files/whole_file.h"
#include "lesson/compiler.h"
#include "lesson/loader.h"
#include "models/common/dialog_paths.h"
#include "models/modes/lessons/lessons_mode.h"
#include "print/handout.h"
#include "text/numbers.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace hanoi {
namespace {

QUrl usualFolder(const QDir& folder) {
    return QUrl::fromLocalFile((folder.exists() ? folder.absolutePath() : QDir::homePath()) + u'/');
}

} // namespace

QUrl LessonsMode::documentsFolder() const {
    return usualFolder(hanoi::documentsFolder());
}

QUrl LessonsMode::picturesFolder() const {
    return usualFolder(QStandardPaths::writableLocation(QStandardPaths::PicturesLocation));
}

// A lesson goes by its title, unless it is a file that somebody has named.
QString LessonsMode::fileStem() const {
    static const QRegularExpression forbidden(R"([\\/:*?"<>|\p{C}]|^\.+)");
    const QString name = isEditing() ? file_.path() : open_;
    const Phrase title =
        isEditing() ? lesson::wordsOf(editor_->draft().content()["title"]) : player_.lesson().title;
    const QString stem = own_.holds(name) || lesson::builtInIds().contains(name)
                             ? brief(title).replace(forbidden, " ").simplified()
                             : QString();
    return stem.isEmpty() ? QFileInfo(name).completeBaseName() : stem;
}

QUrl LessonsMode::suggestedLessonFile() const {
    return freeFileName(hanoi::documentsFolder(), fileStem(), lesson::kLessonSuffix);
}

QUrl LessonsMode::handoutIn(const QString& folder, const QString& kind) const {
    const Phrase name = kind == "pupil-sheet" ? Phrase::tr("pupil-sheet", "in a file's name")
                                              : Phrase::tr("lesson-plan", "in a file's name");
    return freeFileName(folder, fileStem() + u'-' + brief(name), ".pdf");
}

QUrl LessonsMode::suggestedHandout(const QString& kind) const {
    return handoutIn(hanoi::documentsFolder(), kind);
}

void LessonsMode::saveHandout(const QString& kind, const QUrl& url) {
    print({{kind, pathToSave(url, ".pdf")}});
}

void LessonsMode::saveBothHandouts(const QUrl& folder) {
    QMap<QString, QString> paths;
    for (const QString kind : {"pupil-sheet", "lesson-plan"})
        paths[kind] = handoutIn(folder.toLocalFile(), kind).toLocalFile();
    print(paths);
}

void LessonsMode::print(const QMap<QString, QString>& paths) {
    if (isPrinting() || !isOpen())
        return;
    if (paths.first().isEmpty()) {
        notices_.notify(noFileChosen());
        return;
    }
    printer_.start([this, paths, lesson = player_.lesson(),
                    options = HandoutOptions{language(), preferences().codeForm()}](
                       const Progress& progress) -> Worker::Finish {
        std::vector<Phrase> saved;
        for (const auto& [kind, path] : paths.asKeyValueRange()) {
            const Exported pages =
                exportHandout(path, handoutNamed(kind).value(), lesson, options, progress);
            if (!pages)
                return [this, why = pages.error().message] { notices_.notify(why); };
            saved.emplace_back(saved.empty() ? QDir::toNativeSeparators(path)
                                             : QFileInfo(path).fileName());
        }
        return [this, saved] { notices_.confirm(Phrase::tr("Saved as %1").with(listOf(saved))); };
    });
}

void LessonsMode::removeOwn(const QString& path) {
    const lesson::Bookmark mark = places_.of(path);
    const Phrase title = lesson::synopsisOf(path).title;
    if (!file_.take(path)) {
        notices_.notify(Phrase::tr("This lesson is being edited in another window."));
        return;
    }
    const QString moved = own_.holds(path) ? own_.remove(path) : path;
    file_.release();
    if (moved.isEmpty()) {
        notices_.notify(
            Phrase::tr("%1 could not be removed.").with(QDir::toNativeSeparators(path)));
        return;
    }
    places_.forget(path);
    shelf_.reread();
    notices_.confirm(Phrase::tr("\"%1\" is no longer among your lessons.").with(title),
                     [this, path, moved, mark] {
                         QFile::rename(moved, path);
                         places_.keep(path, mark);
                         shelf_.reread();
                     });
}

void LessonsMode::saveLessonFile(const QUrl& url) {
    const QString path = pathToSave(url, lesson::kLessonSuffix);
    const auto draft = edited_ ? editor_->draft() : unkept_ ? *unkept_ : lesson::Draft::load(open_);
    const Phrase failure = path.isEmpty() ? noFileChosen()
                           : !draft       ? draft.error()
                                    : writeWhole(path, lesson::Document(draft->content()).text());
    const Phrase saved = Phrase::tr("Saved as %1").with(QDir::toNativeSeparators(path));
    if (!failure.isEmpty())
        notices_.notify(failure);
    else if (lesson::faultsIn(draft->content()).empty())
        notices_.confirm(saved);
    else
        notices_.notify(
            Phrase::tr("%1, but it cannot be taught until its faults are put right.").with(saved));
}

bool LessonsMode::canClaimFiles() const {
    return QSysInfo::productType() == "windows";
}

void LessonsMode::claimFiles() {
    if (!canClaimFiles())
        return;
    const QString program = QDir::toNativeSeparators(QCoreApplication::applicationFilePath());
    QSettings classes(R"(HKEY_CURRENT_USER\Software\Classes)", QSettings::NativeFormat);
    classes.setValue(".lesson/Default", "HanoiLab.Lesson");
    classes.setValue("HanoiLab.Lesson/DefaultIcon/Default", program);
    classes.setValue("HanoiLab.Lesson/shell/open/command/Default", u'"' + program + R"(" "%1")");
    classes.sync();
    if (classes.status() == QSettings::NoError)
        notices_.confirm(Phrase::tr("A double click on a .lesson file now opens it here."));
    else
        notices_.notify(
            Phrase::tr("Windows did not allow it. Use \"Open with\" on a .lesson file instead."));
}

} // namespace hanoi
