#include "models/common/dialog_paths.h"

#include <QDir>

namespace hanoi {

QUrl freeFileName(const QString& folder, const QString& stem, const QString& suffix) {
    const QDir place = !folder.isEmpty() && QDir(folder).exists() ? QDir(folder) : QDir::home();
    QString name = stem + suffix;
    for (int copy = 2; place.exists(name); ++copy)
        name = stem + QString(" (%1)").arg(copy) + suffix;
    return QUrl::fromLocalFile(place.absoluteFilePath(name));
}

QString pathToSave(const QUrl& chosen, const QString& suffix) {
    const QString path = chosen.toLocalFile();
    if (!QDir::isAbsolutePath(path) || path.endsWith(u'/'))
        return {};
    return path.endsWith(suffix, Qt::CaseInsensitive) ? path : path + suffix;
}

Phrase noFileChosen() {
    return Phrase::tr(
        "Nothing was saved: choose a folder on this computer and give the file a name.");
}

} // namespace hanoi
