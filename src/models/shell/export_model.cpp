#include "models/shell/export_model.h"

#include "files/data_folder.h"
#include "models/common/dialog_paths.h"
#include "models/desk/desk.h"
#include "models/desk/map_story.h"
#include "print/export.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QImage>

namespace hanoi {
namespace {

// No dialog has asked whether a file of the answers' name may be replaced, so none is.
Phrase saveAnswersBeside(const QString& path, const ExportSubject& subject, bool& failed) {
    const QFileInfo usual(answersPathFor(path));
    const QString answers =
        freeFileName(usual.path(), usual.completeBaseName(), u'.' + usual.suffix()).toLocalFile();
    const Exported result = exportTo(answers, ExportKind::PrimaryAnswers, subject);
    failed = !result;
    return result ? Phrase::tr("Saved as %1, with the answers beside it in %2")
                        .with(QDir::toNativeSeparators(path), QFileInfo(answers).fileName())
                  : result.error().message;
}

} // namespace

ExportModel::ExportModel(const Preferences& preferences, const Session& session, const Modes& modes)
    : ViewModel(preferences), session_(session), modes_(modes),
      worker_([this](const Phrase& why) { report(why, true); }) {
    follow(worker_, &Worker::progressed);
    follow(session, &Session::problemChanged);
}

void ExportModel::setKind(const QString& kind) {
    kind_ = kind;
    forgetOutcome();
}

void ExportModel::setFormat(const QString& format) {
    format_ = format;
    forgetOutcome();
}

void ExportModel::report(const Phrase& outcome, bool failed) {
    outcome_ = outcome;
    failed_ = failed;
    update();
    if (failed && !isShown())
        emit failedUnseen(outcome);
}

QStringList ExportModel::kinds() const {
    QStringList names{"board", "tree", "map", "steps", "worksheet", "primary", "cutouts"};
    names.removeIf([this](const QString& name) {
        return !hasExport(session_.problem().puzzle(), *exportKindNamed(name));
    });
    return names;
}

void ExportModel::refresh() {
    if (!kinds().contains(kind_))
        kind_ = "board";
}

ExportSubject ExportModel::mapOfPlay(const Desk& desk) const {
    const auto story = std::make_shared<MapStory>(mapStoryOf(desk));
    return {.problem = desk.game()->attempt().problem(),
            .cursor = Cursor(story->way),
            .wording = story->wording,
            .language = language(),
            .story = story};
}

std::optional<ExportSubject> ExportModel::subject() const {
    const Desk* desk = modes_.current()->sessionDesk();
    // In Play the pictures are of the student's position; sheets for a class, of the solution.
    const bool ofPlay = desk != nullptr && desk->isPlay() && (kind_ == "board" || kind_ == "tree");
    if (kind_ == "map" && desk != nullptr && desk->isPlay() && kinds().contains(kind_))
        return mapOfPlay(*desk);
    const auto& cursor = ofPlay ? session_.game().plan() : session_.replay().cursor();
    if (!cursor)
        return std::nullopt;
    const Track& track = ofPlay ? desk->track() : session_.replay().track();
    Problem problem = track.problem();
    problem.start = cursor->recursion()->start();
    problem.goal = track.goal();
    return ExportSubject{.problem = problem,
                         .cursor = *cursor,
                         .wording = wordingOf(problem),
                         .language = language(),
                         .position = ofPlay ? std::optional(desk->position()) : std::nullopt,
                         .ringView = preferences().ringBeads() ? RingView::Beads : RingView::Toy,
                         .mirrored = preferences().ringMirror()};
}

std::optional<ExportSubject> ExportModel::subjectOrReport() {
    auto shown = subject();
    if (!shown)
        report(Phrase::tr("The shortest way is still being worked out. Try again in a moment."),
               true);
    return shown;
}

bool ExportModel::prepare() {
    const auto shown = subjectOrReport();
    if (!shown)
        return false;
    const auto objection = objectionToExport(*exportKindNamed(kind_), *shown);
    report(objection.value_or(Phrase()), objection.has_value());
    return !objection;
}

QUrl ExportModel::suggestedFile() const {
    const Variant& variant = session_.problem().variant;
    const QString stem =
        QString("%1-%2-%3").arg(QString::fromUtf8(variant.puzzle->id)).arg(variant.size).arg(kind_);
    return freeFileName(documentsFolder(), stem, '.' + format_);
}

void ExportModel::save(const QUrl& file) {
    const QString path = pathToSave(file, '.' + format_);
    const auto shown = subjectOrReport();
    if (path.isEmpty())
        report(noFileChosen(), true);
    if (path.isEmpty() || !shown)
        return;
    worker_.start([this, path, kind = *exportKindNamed(kind_), shown](const Progress& progress) {
        const Exported result = exportTo(path, kind, *shown, progress);
        bool failed = !result;
        const Phrase outcome = failed ? result.error().message
                               : kind == ExportKind::PrimarySheet
                                   ? saveAnswersBeside(path, *shown, failed)
                                   : Phrase::tr("Saved as %1").with(QDir::toNativeSeparators(path));
        return [this, outcome, failed] { report(outcome, failed); };
    });
}

void ExportModel::copy() {
    const auto shown = subjectOrReport();
    if (!shown)
        return;
    worker_.start([this, kind = *exportKindNamed(kind_), shown](const Progress&) {
        return [this, image = exportImage(kind, *shown)] {
            if (image)
                QGuiApplication::clipboard()->setImage(*image);
            report(image ? Phrase::tr("The picture is on the clipboard.") : image.error().message,
                   !image);
        };
    });
}

} // namespace hanoi
