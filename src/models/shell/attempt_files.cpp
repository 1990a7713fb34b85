#include "models/shell/attempt_files.h"

#include "files/data_folder.h"
#include "models/common/dialog_paths.h"
#include "saving/attempt_file.h"

#include <QDir>
#include <QRegularExpression>

namespace hanoi {

AttemptFiles::AttemptFiles(const Preferences& preferences, Game& game, Notices& notices)
    : ViewModel(preferences), game_(game), notices_(notices) {
    follow(game, &Game::playerChanged);
}

bool AttemptFiles::saveFile(const QString& path) {
    if (const Phrase failure = saveAttempt(path, game_.saved()); !failure.isEmpty()) {
        notices_.notify(failure);
        return false;
    }
    notices_.confirm(Phrase::tr("Saved as %1").with(QDir::toNativeSeparators(path)));
    game_.markFiled(path);
    return true;
}

void AttemptFiles::save(const QUrl& url) {
    if (const QString path = pathToSave(url, kAttemptSuffix); !path.isEmpty())
        saveFile(path);
    else
        notices_.notify(noFileChosen());
}

QUrl AttemptFiles::suggestedFile() const {
    static const QRegularExpression unsafe(R"([\\/:*?"<>|.#%\s]+)");
    const Variant& variant = game_.whole().variant;
    const QString stem =
        QString("%1 %2 %3")
            .arg(name(), QString::fromUtf8(variant.puzzle->id), QString::number(variant.size));
    const QString folder =
        game_.lastFile().isEmpty() ? documentsFolder() : QFileInfo(game_.lastFile()).absolutePath();
    return freeFileName(folder, stem.trimmed().replace(unsafe, "-"), kAttemptSuffix);
}

} // namespace hanoi
