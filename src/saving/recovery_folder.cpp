#include "saving/recovery_folder.h"

#include "files/whole_file.h"

#include <QDir>
#include <QUuid>

namespace hanoi {

RecoveryFile::RecoveryFile(const QString& path) : path_(path), lock_(path + ".lock") {
    // A window may stay open for days, so a lock's age says nothing.
    lock_.setStaleLockTime(0);
}

std::unique_ptr<RecoveryFile> RecoveryFile::in(const QString& folder) {
    return std::make_unique<RecoveryFile>(
        folder + '/' + QUuid::createUuid().toString(QUuid::Id128) + kAttemptSuffix);
}

std::vector<std::unique_ptr<RecoveryFile>> RecoveryFile::leftIn(const QString& folder) {
    std::vector<std::unique_ptr<RecoveryFile>> files;
    for (const QFileInfo& entry :
         QDir(folder).entryInfoList({QString('*') + kAttemptSuffix}, QDir::Files, QDir::Time)) {
        auto file = std::make_unique<RecoveryFile>(entry.filePath());
        // In a folder that takes no lock, no window is at work either.
        if (file->claim() || file->lock_.error() != QLockFile::LockFailedError)
            files.push_back(std::move(file));
    }
    return files;
}

bool RecoveryFile::claim() {
    if (lock_.isLocked() || lock_.tryLock())
        return true;
    // A power cut can leave a lock that names no owner.
    return !lock_.getLockInfo(nullptr, nullptr, nullptr) && lock_.removeStaleLockFile() &&
           lock_.tryLock();
}

QDateTime RecoveryFile::written() const {
    return QFileInfo(path_).lastModified();
}

Phrase RecoveryFile::write(const SavedAttempt& attempt) {
    const QString folder = QFileInfo(path_).path();
    if (!QDir().mkpath(folder) || !claim())
        return Phrase::tr("The folder %1 is full or cannot be written to.")
            .with(QDir::toNativeSeparators(folder));
    const auto bytes = encodeAttempt(attempt);
    return bytes ? writeWhole(path_, *bytes) : bytes.error();
}

void RecoveryFile::remove() {
    QFile::remove(path_);
    lock_.unlock();
}

} // namespace hanoi
