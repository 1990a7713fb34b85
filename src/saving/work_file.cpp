#include "saving/work_file.h"

#include "files/data_folder.h"
#include "files/whole_file.h"
#include "saving/attempt_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QUuid>

namespace hanoi {
namespace {

constexpr auto kWorkFormat = "hanoi-lab-work";
constexpr int kWorkVersion = 1;
constexpr int kMostWorkMegabytes = 16;

Result<StoredWork, Phrase> readStored(const QString& path) {
    if (path.endsWith(kAttemptSuffix)) {
        const auto attempt = loadAttempt(path);
        if (!attempt)
            return attempt.error();
        return StoredWork{workOf(*attempt), QFileInfo(path).lastModified()};
    }
    const auto bytes = readWhole(path, kMostWorkMegabytes);
    if (!bytes)
        return bytes.error();
    const QJsonObject file = QJsonDocument::fromJson(*bytes).object();
    if (file["format"].toString() == kWorkFormat && file["version"].toInt() > kWorkVersion)
        return Phrase::tr("This work was kept by a newer Hanoi Lab.");
    if (file["format"].toString() != kWorkFormat || file["version"].toInt() != kWorkVersion ||
        !file["content"].isObject())
        return damagedWork();
    const QJsonValue summary = file["summary"];
    return StoredWork{{file["mode"].toString(),
                       {summary["en"].toString(), summary["zh"].toString()},
                       file["content"].toObject(),
                       file["offer"].toBool()},
                      QDateTime::fromString(file["time"].toString(), Qt::ISODateWithMs)};
}

} // namespace

WorkFile::WorkFile(const QString& path) : path_(path), lock_(path + ".lock") {
    // A window may stay open for days, so a lock's age says nothing.
    lock_.setStaleLockTime(0);
}

std::shared_ptr<WorkFile> WorkFile::in(const QString& dataFolder) {
    return std::make_shared<WorkFile>(dataFolder + "/work/" +
                                      QUuid::createUuid().toString(QUuid::Id128) + ".json");
}

std::vector<std::shared_ptr<WorkFile>> WorkFile::leftIn(const QString& dataFolder) {
    std::vector<std::shared_ptr<WorkFile>> files;
    for (const QFileInfo& entry :
         QDir(dataFolder + "/work").entryInfoList({"*.json"}, QDir::Files) +
             QDir(dataFolder + "/attempts")
                 .entryInfoList({QString('*') + kAttemptSuffix}, QDir::Files)) {
        auto file = std::make_shared<WorkFile>(entry.filePath());
        // In a folder that takes no lock, no window is at work either.
        if (!QFile::exists(file->path_ + ".lock") || file->claim() ||
            file->lock_.error() != QLockFile::LockFailedError) {
            file->release();
            files.push_back(std::move(file));
        }
    }
    return files;
}

bool WorkFile::claim() {
    if (lock_.isLocked() || lock_.tryLock())
        return true;
    // After a power cut a lock may name no owner, and on a stick it may name another computer. The
    // system keeps one that is really held from being removed.
    return lock_.removeStaleLockFile() && lock_.tryLock();
}

StoredWork WorkFile::read() const {
    const auto stored = readStored(path_);
    return stored ? *stored : StoredWork{{}, QFileInfo(path_).lastModified(), stored.error()};
}

Phrase WorkFile::write(const StoredWork& stored) {
    const Work& work = stored.work;
    if (!work.whyNotStorable.isEmpty())
        return work.whyNotStorable;
    const QString folder = QFileInfo(path_).path();
    if (Phrase fault = makeFolder(folder); !fault.isEmpty())
        return fault;
    if (!claim())
        return unwritableFolder(folder);
    const QJsonObject summary{{"en", work.summary.brief(Language::English)},
                              {"zh", work.summary.brief(Language::Chinese)}};
    const QJsonObject file{{"format", kWorkFormat},
                           {"version", kWorkVersion},
                           {"mode", work.mode},
                           {"summary", summary},
                           {"time", stored.time.toUTC().toString(Qt::ISODateWithMs)},
                           {"offer", work.unfinished},
                           {"content", work.content}};
    return writeWhole(path_, QJsonDocument(file).toJson());
}

void WorkFile::remove() {
    QFile::remove(path_);
    release();
}

} // namespace hanoi
