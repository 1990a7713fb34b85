#pragma once

#include "text/phrase.h"

#include <QJsonObject>
#include <map>

namespace hanoi {

inline constexpr int kMostStars = 3;

// The stars that each pupil has won, kept in one file: see docs/levels.md. What cannot be written
// lasts for as long as this object, and is tried again with the next star.
class LevelProgress {
public:
    // Without a folder it reads and writes nothing.
    LevelProgress(const QString& dataFolder, bool readOnly);

    // Takes in what other windows have written. Each of these two returns what is wrong, or
    // nothing.
    [[nodiscard]] Phrase read();
    // A level keeps the most stars that it has ever had.
    [[nodiscard]] Phrase award(const QString& player, const QString& level, int stars);

    QStringList players() const;
    int starsOf(const QString& player, const QString& level) const;

private:
    Phrase read(QJsonObject& file);
    Phrase write();

    QString path_;
    bool readOnly_;
    std::map<QString, std::map<QString, int>> stars_;
};

} // namespace hanoi
