#include "models/export/export_model.h"

#include "models/saving/dialog_paths.h"
#include "print/export.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QImage>
#include <QStandardPaths>

namespace hanoi {

ExportModel::ExportModel() {
    connect(this, &ExportModel::changed, this, &ExportModel::forgetOutcome);
    connect(&worker_, &Worker::progressed, this, &ExportModel::progressed);
    connect(&worker_, &Worker::ranOutOfMemory, this,
            [this] { report(Phrase::tr("There is not enough memory to draw this."), true); });
}

QString ExportModel::outcome() const {
    return outcome_.isEmpty() ? QString() : outcome_.prose(workspace_->preferences()->language());
}

void ExportModel::report(const Phrase& outcome, bool failed) {
    outcome_ = outcome;
    failed_ = failed;
    emit progressed();
}

std::optional<ExportSubject> ExportModel::subject() {
    const Session& session = workspace_->session();
    const Preferences& preferences = *workspace_->preferences();
    // In Play the pictures are of the student's position; sheets for a class, of the solution.
    const bool ofPlay =
        session.activity() == Activity::Play && (kind_ == "board" || kind_ == "tree");
    const auto& cursor = ofPlay ? session.game().plan() : session.replay().cursor();
    if (!cursor) {
        report(Phrase::tr("The shortest way is still being worked out. Try again in a moment."),
               true);
        return std::nullopt;
    }
    Problem problem = session.problem();
    problem.start = cursor->recursion()->start();
    if (ofPlay || session.activity() == Activity::Watch)
        problem.goal = session.goal();
    return ExportSubject{.problem = problem,
                         .cursor = *cursor,
                         .wording = Wording(problem.variant, preferences.pegNames()),
                         .language = preferences.language(),
                         .position = ofPlay ? std::optional(session.position()) : std::nullopt,
                         .isPlan = ofPlay,
                         .ringView = preferences.ringBeads ? RingView::Beads : RingView::Toy,
                         .mirrored = preferences.ringMirror};
}

bool ExportModel::prepare() {
    const auto shown = subject();
    if (!shown)
        return false;
    const auto objection = objectionToExport(*exportKindNamed(kind_), *shown);
    report(objection.value_or(Phrase()), objection.has_value());
    return !objection;
}

QUrl ExportModel::suggestedFile() const {
    const Variant& variant = workspace_->session().problem().variant;
    const QString stem =
        QString("%1-%2-%3").arg(QString::fromUtf8(variant.puzzle->id)).arg(variant.size).arg(kind_);
    return freeFileName(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), stem,
                        '.' + format_);
}

void ExportModel::save(const QUrl& file) {
    const QString path = pathToSave(file, '.' + format_);
    const auto shown = subject();
    if (path.isEmpty())
        report(noFileChosen(), true);
    if (path.isEmpty() || !shown)
        return;
    worker_.start([this, path, kind = *exportKindNamed(kind_), shown](const Progress& progress) {
        const Exported result = exportTo(path, kind, *shown, progress);
        const Phrase outcome = result
                                   ? Phrase::tr("Saved as %1").with(QDir::toNativeSeparators(path))
                                   : result.error().message;
        return [this, outcome, failed = !result] { report(outcome, failed); };
    });
}

void ExportModel::copy() {
    const auto shown = subject();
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
