#include "models/saving/saved_work.h"

#include "models/saving/dialog_paths.h"
#include "models/workspace.h"
#include "text/numbers.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace hanoi {
namespace {

Phrase describe(const SavedAttempt& attempt, const QDateTime& written) {
    const Variant& variant = attempt.whole.variant;
    const Phrase what = Phrase::tr("%1, %2: %3 made, on %4.")
                            .with(puzzleName(*variant.puzzle), Wording(variant).size(variant.size),
                                  moveCount(attempt.made), written.toString("yyyy-MM-dd HH:mm"));
    return attempt.name.isEmpty() ? what : Phrase(attempt.name + " · ") + what;
}

} // namespace

SavedWork::SavedWork(Workspace& workspace)
    : DeskPart(workspace.session(), *workspace.preferences()), workspace_(workspace),
      folder_(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)) {
    const Storage& storage = workspace.storage();
    if (storage.dataFolder.isEmpty() || storage.readOnly)
        return;
    const QString folder = storage.dataFolder + "/attempts";
    left_ = RecoveryFile::leftIn(folder);
    offerNext();
    autosave_ = std::make_unique<Autosave>(session(), folder);
    connect(autosave_.get(), &Autosave::failed, this, [this](const Phrase& why) {
        workspace_.notify(Phrase::tr("Your moves are not being saved automatically.").then(why));
    });
}

void SavedWork::setName(const QString& name) {
    name_ = name;
    if (autosave_)
        autosave_->setName(name);
    update();
}

void SavedWork::restore(const SavedAttempt& attempt) {
    session().restore(attempt);
    setName(attempt.name);
}

bool SavedWork::openFile(const QString& path) {
    const auto attempt = loadAttempt(path);
    if (!attempt) {
        workspace_.notify(Phrase::tr("%1 was not opened.")
                              .with(QFileInfo(path).fileName())
                              .then(attempt.error()));
        return false;
    }
    workspace_.dismissNotice();
    restore(*attempt);
    folder_ = QFileInfo(path).absolutePath();
    if (autosave_)
        autosave_->markKept();
    return true;
}

bool SavedWork::saveFile(const QString& path) {
    SavedAttempt attempt = session().savedAttempt();
    attempt.name = name_;
    const Phrase failure = saveAttempt(path, attempt);
    if (!failure.isEmpty()) {
        workspace_.notify(failure);
        return false;
    }
    workspace_.confirm(Phrase::tr("Saved as %1").with(QDir::toNativeSeparators(path)));
    folder_ = QFileInfo(path).absolutePath();
    if (autosave_)
        autosave_->markKept();
    return true;
}

void SavedWork::save(const QUrl& url) {
    if (const QString path = pathToSave(url, kAttemptSuffix); !path.isEmpty())
        saveFile(path);
    else
        workspace_.notify(noFileChosen());
}

QUrl SavedWork::suggestedFile() const {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|.#%\s]+)");
    const Variant& variant = session().problem().variant;
    const QString stem =
        QString("%1 %2 %3")
            .arg(name_, QString::fromUtf8(variant.puzzle->id), QString::number(variant.size));
    return freeFileName(folder_, stem.trimmed().replace(unsafe, "-"), kAttemptSuffix);
}

void SavedWork::offerNext() {
    offered_.reset();
    offer_ = {};
    if (!left_.empty()) {
        const RecoveryFile& file = *left_.front();
        const auto attempt = loadAttempt(file.path());
        offered_ = attempt ? std::optional(*attempt) : std::nullopt;
        offer_ = attempt ? describe(*attempt, file.written()) : attempt.error();
    }
    update();
}

void SavedWork::resume() {
    if (!offered_)
        return;
    restore(*offered_);
    autosave_->takeOver(std::move(left_.front()));
    // There is one board, so the others wait for another start.
    postpone();
}

void SavedWork::discard() {
    if (left_.empty())
        return;
    left_.front()->remove();
    left_.erase(left_.begin());
    offerNext();
}

void SavedWork::postpone() {
    left_.clear();
    offerNext();
}

} // namespace hanoi
