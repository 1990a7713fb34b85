#include "models/modes/levels/level.h"

#include "core/request.h"
#include "files/whole_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace hanoi {
namespace {

// The file is built into the program, and a test plays all of it, so it is trusted.
const QJsonDocument& levelData() {
    static const QJsonDocument data = QJsonDocument::fromJson(*readWhole(":/levels.json", 1));
    return data;
}

Phrase levelWords(const QJsonValue& words) {
    return {words["en"].toString(), words["zh"].toString()};
}

Level::Round readRound(const QString& puzzle, const QJsonValue& round) {
    const auto field = [&](const char* key) {
        return round[key].isUndefined()
                   ? Request::Field()
                   : Request::Field(round[key].toVariant().toString().toStdString());
    };
    Level::Round read{*resolve({.puzzle = puzzle.toStdString(),
                                .size = field("n"),
                                .start = field("start"),
                                .goal = field("goal")}),
                      {}};
    for (const QString& word : round["moves"].toString().split(u' ', Qt::SkipEmptyParts))
        read.moves.push_back(read.problem.board().moveIn(word.toStdString()));
    return read;
}

Level readLevel(const QJsonValue& level) {
    static const std::map<QString, Level::Kind> kinds{{"play", Level::Kind::Play},
                                                      {"first", Level::Kind::First},
                                                      {"block", Level::Kind::Block},
                                                      {"wasted", Level::Kind::Wasted},
                                                      {"count", Level::Kind::Count}};
    const QString puzzle = level["puzzle"].toString();
    Level read{
        .id = level["id"].toString(),
        .kind = kinds.at(level["kind"].toString()),
        .title = levelWords(level["title"]),
        .rule = levelWords(level["rule"].isObject() ? level["rule"] : levelData()["rules"][puzzle]),
        .task = levelWords(level["task"]),
        .tip = levelWords(level["tip"]),
        .idea = levelWords(level["idea"]),
        .rounds = {}};
    for (const auto round : level["rounds"].toArray())
        read.rounds.push_back(readRound(puzzle, round));
    return read;
}

} // namespace

const std::vector<Level>& levelPath() {
    static const std::vector<Level> path = [] {
        std::vector<Level> read;
        for (const auto level : levelData()["levels"].toArray())
            read.push_back(readLevel(level));
        return read;
    }();
    return path;
}

const std::vector<ReadyName>& readyNames() {
    static const std::vector<ReadyName> names = [] {
        std::vector<ReadyName> read;
        for (const auto name : levelData()["names"].toArray())
            read.push_back({levelWords(name), name.toObject().value("sign").toString()});
        return read;
    }();
    return names;
}

} // namespace hanoi
