#include "saving/level_progress.h"

#include "files/data_folder.h"
#include "files/encoding.h"
#include "files/whole_file.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>

namespace hanoi {
namespace {

constexpr auto kProgressFormat = "hanoi-lab-levels";
constexpr int kProgressVersion = 1;
constexpr int kMostProgressMegabytes = 8;

bool isSoundLevel(const QJsonValue& level) {
    const int stars = level["stars"].isUndefined() ? 0 : level["stars"].toInt(-1);
    return level.isObject() && stars >= 0 && stars <= kMostStars;
}

bool isSoundPlayer(const QJsonValue& player) {
    const QJsonObject levels = player["levels"].toObject();
    return player["levels"].isObject() && std::all_of(levels.begin(), levels.end(), isSoundLevel);
}

Result<QJsonObject, Phrase> readProgressFile(const QString& path) {
    const auto bytes = readWhole(path, kMostProgressMegabytes);
    if (!bytes)
        return bytes.error();
    const QJsonObject file = QJsonDocument::fromJson(toUtf8(*bytes).value_or("")).object();
    const int version = file["format"].toString() == kProgressFormat ? file["version"].toInt() : 0;
    const QJsonObject players = file["players"].toObject();
    if (version == kProgressVersion && file["players"].isObject() &&
        std::all_of(players.begin(), players.end(), isSoundPlayer))
        return file;
    return (version > kProgressVersion ? Phrase::tr("%1 was saved by a newer Hanoi Lab.")
                                       : Phrase::tr("%1 is damaged."))
        .with(QDir::toNativeSeparators(path));
}

} // namespace

LevelProgress::LevelProgress(const QString& dataFolder, bool readOnly)
    : path_(dataFolder.isEmpty() ? QString() : dataFolder + "/levels.json"), readOnly_(readOnly) {}

Phrase LevelProgress::read() {
    QJsonObject file;
    return read(file);
}

Phrase LevelProgress::read(QJsonObject& file) {
    if (path_.isEmpty() || !QFileInfo::exists(path_))
        return {};
    const auto found = readProgressFile(path_);
    if (!found)
        return found.error().then(
            Phrase::tr("It is left as it is, so new stars last only until the window closes."));
    file = *found;
    const QJsonObject players = file.value("players").toObject();
    for (const QString& player : players.keys()) {
        auto& won = stars_[player];
        const QJsonObject played = players[player]["levels"].toObject();
        for (const QString& level : played.keys())
            won[level] = std::max(won[level], played[level]["stars"].toInt());
    }
    return {};
}

Phrase LevelProgress::award(const QString& player, const QString& level, int stars) {
    int& best = stars_[player][level];
    best = std::max(best, stars);
    return path_.isEmpty() || readOnly_ ? Phrase() : write();
}

Phrase LevelProgress::write() {
    constexpr int kPatience = 1000;
    const QString folder = QFileInfo(path_).path();
    const Phrase unsaved = Phrase::tr("Your stars are not saved yet.");
    if (const Phrase fault = makeFolder(folder); !fault.isEmpty())
        return unsaved.then(fault);
    // No other window may write between this one's reading and its writing.
    QLockFile lock(path_ + ".lock");
    if (!lock.tryLock(kPatience))
        return unsaved.then(lock.error() == QLockFile::LockFailedError
                                ? Phrase::tr("Another window is writing in %1.")
                                      .with(QDir::toNativeSeparators(folder))
                                : unwritableFolder(folder));
    QJsonObject file{{"format", kProgressFormat}, {"version", kProgressVersion}};
    if (Phrase fault = read(file); !fault.isEmpty())
        return fault;
    QJsonObject players = file["players"].toObject();
    for (const auto& [name, won] : stars_) {
        QJsonObject player = players[name].toObject();
        QJsonObject played = player["levels"].toObject();
        for (const auto& [id, stars] : won) {
            QJsonObject level = played[id].toObject();
            if (stars > 0)
                level["stars"] = stars;
            played[id] = level;
        }
        player["levels"] = played;
        players[name] = player;
    }
    file["players"] = players;
    const Phrase failure = writeWhole(path_, QJsonDocument(file).toJson());
    return failure.isEmpty() ? failure : unsaved.then(failure);
}

QStringList LevelProgress::players() const {
    QStringList names;
    for (const auto& [name, won] : stars_)
        names.append(name);
    return names;
}

int LevelProgress::starsOf(const QString& player, const QString& level) const {
    const auto won = stars_.find(player);
    return won != stars_.end() && won->second.contains(level) ? won->second.at(level) : 0;
}

} // namespace hanoi
