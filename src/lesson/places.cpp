#include "lesson/places.h"

#include "files/data_folder.h"
#include "files/whole_file.h"
#include "lesson/loader.h"
#include "lesson/own_lessons.h"
#include "text/numbers.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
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

Bookmark markIn(const QJsonObject& saved, Place place) {
    Bookmark mark{place, saved["id"].toString(), saved["skipped"].toVariant().toStringList()};
    mark.editedPage = saved["editing"].toInt();
    const QJsonObject numbers = saved["numbers"].toObject();
    for (const QString& name : numbers.keys()) {
        if (const auto number = readCount(numbers[name].toString()))
            mark.numbers[name] = *number;
    }
    return mark;
}

} // namespace

Place Bookmark::placeIn(const Lesson& lesson) const {
    const auto found = std::ranges::find_if(lesson.pages, [this](const Page& page) {
        return page.id == pageId || ((pageId.isEmpty() || pageId.startsWith(u'#')) &&
                                     std::ranges::count(page.was, place.page + 1) > 0);
    });
    if (place == Place{} || found == lesson.pages.end())
        return {std::min(place.page, static_cast<int>(lesson.pages.size()) - 1), place.beat};
    return {static_cast<int>(found - lesson.pages.begin()), found->id == pageId ? place.beat : 0};
}

Places::Places(QString folder, bool readOnly, std::function<void(const Phrase&)> complain)
    : folder_(std::move(folder)), readOnly_(readOnly), complain_(std::move(complain)) {}

QString Places::fileOf(const QString& lesson) const {
    if (builtInIds().contains(lesson))
        return folder_ + '/' + lesson + ".json";
    // One of her own keeps its place when the data folder moves, as one on a USB stick does.
    const QFileInfo file(lesson);
    const bool isOwn = file.path() == QFileInfo(folder_).absolutePath() + u'/' + kOwnFolder;
    const QByteArray hash = QCryptographicHash::hash((isOwn ? file.fileName() : lesson).toUtf8(),
                                                     QCryptographicHash::Sha256);
    return folder_ + "/file-" + QString::fromLatin1(hash.toHex().left(16)) + ".json";
}

void Places::report(const QString& file, const Phrase& fault) {
    if (reported_.contains(file))
        return;
    reported_.insert(file);
    if (complain_)
        complain_(fault);
}

std::optional<Bookmark> Places::read(const QString& file) {
    if (folder_.isEmpty() || !QFile::exists(file))
        return Bookmark{};
    const QJsonObject saved = contentsOf(file);
    const int version = saved[kVersionKey].toInt();
    const int page = saved["page"].toInt();
    const int beat = saved["beat"].toInt();
    if (version == kVersion && page >= 1 && beat >= 1)
        return markIn(saved, {page - 1, beat - 1});
    const Phrase cause = version > kVersion ? Phrase::tr("%1 was saved by a newer Hanoi Lab.")
                                            : Phrase::tr("%1 is damaged.");
    report(
        file,
        cause.with(QDir::toNativeSeparators(file))
            .then(Phrase::tr(
                "It is left as it is. Until it is removed, your place in that lesson is not saved.")));
    return std::nullopt;
}

Bookmark Places::of(const QString& lesson) {
    const auto found = unsaved_.find(lesson);
    return found != unsaved_.end() ? found->second : read(fileOf(lesson)).value_or(Bookmark{});
}

void Places::keep(const QString& lesson, const Bookmark& mark) {
    unsaved_[lesson] = mark;
    const QString file = fileOf(lesson);
    if (folder_.isEmpty() || readOnly_ || !read(file))
        return;
    QJsonObject numbers;
    for (const auto& [name, number] : mark.numbers.asKeyValueRange())
        numbers[name] = decimal(number);
    QJsonObject saved{
        {kVersionKey, kVersion},       {"lesson", lesson},
        {"page", mark.place.page + 1}, {"beat", mark.place.beat + 1},
        {"id", mark.pageId},           {"skipped", QJsonArray::fromStringList(mark.skipped)},
        {"numbers", numbers}};
    if (mark.editedPage > 0)
        saved["editing"] = mark.editedPage;
    Phrase failure = makeFolder(folder_);
    if (failure.isEmpty())
        failure = writeWhole(file, QJsonDocument(saved).toJson());
    if (failure.isEmpty())
        unsaved_.erase(lesson);
    else
        report(file, Phrase::tr("Your place in the lesson is not saved.").then(failure));
}

void Places::forget(const QString& lesson) {
    unsaved_.erase(lesson);
    if (!folder_.isEmpty() && !readOnly_)
        QFile::remove(fileOf(lesson));
}

QStringList Places::files() const {
    if (folder_.isEmpty())
        return {};
    QStringList lessons;
    for (const QFileInfo& file :
         QDir(folder_).entryInfoList({"file-*.json"}, QDir::Files, QDir::Time)) {
        const QString lesson = contentsOf(file.filePath())["lesson"].toString();
        if (QFileInfo(lesson).isFile())
            lessons.append(lesson);
    }
    return lessons;
}

} // namespace hanoi::lesson
