#include "lesson/places.h"

#include "files/whole_file.h"
#include "lesson/loader.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>

namespace hanoi::lesson {
namespace {

constexpr int kVersion = 1;
constexpr auto kVersionKey = "hanoi-lesson-place";

QJsonObject contentsOf(const QString& file) {
    const auto bytes = readWhole(file, 1);
    return bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
}

} // namespace

Places::Places(QString folder, bool readOnly) : folder_(std::move(folder)), readOnly_(readOnly) {}

QString Places::fileOf(const QString& lesson) const {
    if (builtInIds().contains(lesson))
        return folder_ + '/' + lesson + ".json";
    const QByteArray hash = QCryptographicHash::hash(lesson.toUtf8(), QCryptographicHash::Sha256);
    return folder_ + "/file-" + QString::fromLatin1(hash.toHex().left(16)) + ".json";
}

void Places::report(const QString& file, const Phrase& fault) {
    if (!reported_.contains(file))
        fault_ = fault;
    reported_.insert(file);
}

std::optional<Place> Places::read(const QString& file) {
    if (folder_.isEmpty() || !QFile::exists(file))
        return Place{};
    const QJsonObject saved = contentsOf(file);
    const int version = saved[kVersionKey].toInt();
    const int page = saved["page"].toInt();
    const int beat = saved["beat"].toInt();
    if (version == kVersion && page >= 1 && beat >= 1)
        return Place{page - 1, beat - 1};
    const Phrase cause = version > kVersion ? Phrase::tr("%1 was saved by a newer Hanoi Lab.")
                                            : Phrase::tr("%1 is damaged.");
    report(
        file,
        cause.with(QDir::toNativeSeparators(file))
            .then(Phrase::tr(
                "It is left as it is. Until it is removed, your place in that lesson is not saved.")));
    return std::nullopt;
}

Place Places::of(const QString& lesson) {
    const auto found = unsaved_.find(lesson);
    return found != unsaved_.end() ? found->second : read(fileOf(lesson)).value_or(Place{});
}

void Places::keep(const QString& lesson, Place place) {
    unsaved_[lesson] = place;
    const QString file = fileOf(lesson);
    if (folder_.isEmpty() || readOnly_ || !read(file))
        return;
    QDir().mkpath(folder_);
    const QJsonObject saved{{kVersionKey, kVersion},
                            {"lesson", lesson},
                            {"page", place.page + 1},
                            {"beat", place.beat + 1}};
    const Phrase failure = writeWhole(file, QJsonDocument(saved).toJson());
    if (failure.isEmpty())
        unsaved_.erase(lesson);
    else
        report(file, Phrase::tr("Your place in the lesson is not saved.").then(failure));
}

QString Places::latestFile() const {
    if (folder_.isEmpty())
        return {};
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({"file-*.json"}, QDir::Files, QDir::Time)) {
        QString lesson = contentsOf(file.filePath())["lesson"].toString();
        if (QFileInfo(lesson).isFile())
            return lesson;
    }
    return {};
}

} // namespace hanoi::lesson
