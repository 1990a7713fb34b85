#include "models/check/check_model.h"

#include "check/class_folder.h"
#include "check/marks_csv.h"
#include "models/build/build_model.h"
#include "models/check/examples.h"
#include "models/saving/dialog_paths.h"
#include "models/workspace.h"

#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMimeData>

namespace hanoi {
namespace {

using check::Choices;
using check::Mark;

constexpr qsizetype kLongestDraft = 20'000;

QString copiedFile() {
    const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
    return copied != nullptr ? copied->urls().value(0).toLocalFile() : QString();
}

} // namespace

CheckModel::CheckModel(Workspace& workspace)
    : workspace_(workspace), setup_(*workspace.preferences()), review_(*workspace.preferences()),
      table_(*workspace.preferences()) {
    connect(&worker_, &Worker::progressed, this, &CheckModel::progressed);
    connect(&worker_, &Worker::ranOutOfMemory, this,
            [this] { workspace_.notify(Phrase::tr("There is not enough memory to check this.")); });
    connect(&setup_, &CheckSetup::settingChosen, this, [this] {
        renewChecker();
        checkAgain();
    });
    connect(&setup_, &CheckSetup::readingChosen, this, &CheckModel::checkAgain);
    connect(&workspace, &Workspace::pageChanged, this, &CheckModel::followPage);
    connect(&workspace, &Workspace::languageChanged, this, &CheckModel::changed);
    followSession(false);
}

void CheckModel::followSession(bool sizeIsGiven) {
    followed_ = workspace_.session().problem();
    setup_.adopt(*followed_, sizeIsGiven);
    renewChecker();
}

void CheckModel::renewChecker() {
    checker_ = std::make_shared<check::Checker>(setup_.setting());
}

void CheckModel::followPage() {
    if (workspace_.page() != Workspace::Check)
        review_.pause();
    else if (view_ == Entry && followed_ != workspace_.session().problem())
        followSession(false);
}

void CheckModel::arrive() {
    workspace_.dismissNotice();
    workspace_.setPage(Workspace::Check);
    if (followed_ != workspace_.session().problem())
        followSession(false);
}

void CheckModel::openPath(const QString& path) {
    arrive();
    const QFileInfo info(path);
    if (info.isDir())
        checkClass(QDir(path).absolutePath(), {});
    else if (info.isFile())
        checkList({info.fileName(), info.absoluteFilePath()}, {});
    else
        workspace_.notify(Phrase::tr("Only a file or a folder on this computer can be checked."));
}

void CheckModel::checkText(const QString& name, const QString& text) {
    arrive();
    draft_ = text.size() <= kLongestDraft ? text : QString();
    emit draftChanged();
    checkList({name, {}, text}, {});
}

void CheckModel::checkDraft() {
    checkText({}, QString(draft_));
}

void CheckModel::paste() {
    if (const QString file = copiedFile(); !file.isEmpty())
        openPath(file);
    else if (const QString text = QGuiApplication::clipboard()->text(); !text.trimmed().isEmpty())
        checkText({}, text);
    else
        workspace_.notify(Phrase::tr("There is no text on the clipboard. Copy the moves first."));
}

bool CheckModel::clipboardFitsEditor() const {
    return copiedFile().isEmpty() &&
           draft_.size() + QGuiApplication::clipboard()->text().size() <= kLongestDraft;
}

QStringList CheckModel::examples() const {
    QStringList titles;
    for (const Example& example : checkExamples())
        titles.append(example.title.brief(workspace_.preferences()->language()));
    return titles;
}

void CheckModel::tryExample(int index) {
    if (index < 0 || index >= std::ssize(checkExamples()))
        return;
    const Example& example = checkExamples()[index];
    const Language language = workspace_.preferences()->language();
    arrive();
    setup_.adopt(*resolve({.puzzle = example.puzzle}), false);
    renewChecker();
    checkText(example.title.brief(language), example.text.brief(language));
}

void CheckModel::openMark(int mark) {
    if (mark < 0 || mark >= std::ssize(table_.marks()))
        return;
    const Mark& chosen = table_.marks()[mark];
    table_.select(mark);
    checkList({chosen.file, QDir(folder_).filePath(chosen.file), {}, true},
              corrections_.value(chosen.file), chosen.run - 1);
}

void CheckModel::checkList(const Source& source, const Choices& choices, int run) {
    review_.pause();
    worker_.start([this, checker = checker_, source, choices,
                   run](const Progress& progress) -> Worker::Finish {
        auto report = source.path.isEmpty()
                          ? checker->checkBytes(source.text.toUtf8(), choices, progress)
                          : checker->checkFile(source.path, choices, progress);
        if (!report)
            return {};
        const auto list = std::make_shared<const CheckedList>(source.name, std::move(*report));
        return [this, source, choices, list, run] { showList(source, choices, list, run); };
    });
}

void CheckModel::showList(const Source& source, const Choices& choices, const CheckedListPtr& list,
                          int run) {
    const bool fromTable = view_ == Class && source.inClass;
    const check::Report& report = list->report;
    source_ = source;
    if (!source.inClass) {
        folder_.clear();
        table_.show({}, {});
    } else if (choices != corrections_.value(source.name)) {
        corrections_[source.name] = choices;
        table_.replace(check::marksOf(source.name, report));
        exported_.clear();
    }
    review_.show(list, run);
    setup_.setChoices(choices);
    setup_.showReading(report.reading ? &*report.reading : nullptr, report.text && !report.attempt,
                       review_.isJudged() ? review_.judgement()->problem.variant.size : 0);
    setView(List);
    if (workspace_.page() != Workspace::Check)
        return;
    if (fromTable)
        review_.leadUpToMistake();
    else
        review_.goToMistake();
}

void CheckModel::checkClass(const QString& folder, const check::Corrections& corrections) {
    review_.pause();
    worker_.start([this, checker = checker_, folder,
                   corrections](const Progress& progress) -> Worker::Finish {
        auto marks = markFolder(*checker, folder, corrections, progress);
        if (!marks)
            return {};
        return [this, checker, folder, corrections, marks = std::move(*marks)] {
            if (marks.empty()) {
                workspace_.notify(Phrase::tr("The folder %1 has no files to check.")
                                      .with(QDir::toNativeSeparators(folder)));
                return;
            }
            folder_ = folder;
            corrections_ = corrections;
            classMarkedBy_ = checker;
            exported_.clear();
            table_.show(QDir(folder).dirName(), marks);
            setView(Class);
        };
    });
}

void CheckModel::checkAgain() {
    if (view_ == List)
        checkList(source_, setup_.choices(), review_.run());
    else if (view_ == Class)
        checkClass(folder_, corrections_);
}

void CheckModel::goBack() {
    worker_.cancel();
    if (view_ != List || !hasClass()) {
        setView(Entry);
        return;
    }
    setView(Class);
    if (classMarkedBy_ != checker_)
        checkAgain();
}

void CheckModel::setView(View view) {
    view_ = view;
    emit changed();
    if (view == List)
        return;
    source_ = {};
    review_.show(nullptr);
    setup_.setChoices({});
    setup_.showReading(nullptr, false, 0);
}

void CheckModel::openInBuild() {
    if (!review_.hasDiagnosis())
        return;
    const check::Diagnosis& diagnosis = *review_.judgement()->diagnosis;
    workspace_.build()->open(diagnosis.program, diagnosis.discs, diagnosis.from, diagnosis.to);
    workspace_.setPage(Workspace::Build);
}

QUrl CheckModel::suggestedCsv() const {
    return freeFileName(
        folder_, Phrase::tr("marks", "a file name").brief(workspace_.preferences()->language()),
        ".csv");
}

QString CheckModel::exported() const {
    if (exported_.isEmpty())
        return {};
    return Phrase::tr("Saved as %1").with(exported_).brief(workspace_.preferences()->language());
}

void CheckModel::exportCsv(const QUrl& url) {
    const QString path = pathToSave(url, ".csv");
    if (path.isEmpty()) {
        workspace_.notify(noFileChosen());
        return;
    }
    const QString inFolder = QDir(folder_).relativeFilePath(path);
    const bool isMarked =
        std::ranges::find(table_.marks(), inFolder, &Mark::file) != table_.marks().end();
    const Phrase failure =
        isMarked
            ? Phrase::tr("%1 was handed in by a student, so choose another name.").with(inFolder)
            : check::saveCsv(path, table_.sortedMarks(), workspace_.preferences()->language());
    workspace_.notify(failure);
    exported_ = failure.isEmpty() ? QFileInfo(path).fileName() : QString();
    emit changed();
}

} // namespace hanoi
