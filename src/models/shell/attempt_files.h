#pragma once

#include "models/host/notices.h"
#include "saving/attempt_format.h"
#include "session/game.h"

#include <QUrl>

namespace hanoi {

// Saves the game of Play to a file of the user's own, under her name.
class AttemptFiles : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY nameChanged)
    Q_PROPERTY(int longestName READ longestName CONSTANT)

public:
    AttemptFiles(const Preferences& preferences, Game& game, Notices& notices);

    QString name() const { return game_.player(); }
    void setName(const QString& name) { game_.setPlayer(name); }
    int longestName() const { return kLongestName; }

    // A fault becomes a notice, and leaves the file as it was.
    bool saveFile(const QString& path);
    Q_INVOKABLE void save(const QUrl& url);
    Q_INVOKABLE QUrl suggestedFile() const;

signals:
    void nameChanged();

private:
    Game& game_;
    Notices& notices_;
};

} // namespace hanoi
