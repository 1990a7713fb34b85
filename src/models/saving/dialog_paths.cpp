#include "models/saving/free_file_name.h"

#include <QDir>

namespace hanoi {

QUrl freeFileName(const QString& folder, const QString& stem, const QString& suffix) {
    const QDir place = !folder.isEmpty() && QDir(folder).exists() ? QDir(folder) : QDir::home();
    QString name = stem + suffix;
    for (int copy = 2; place.exists(name); ++copy)
        name = stem + QString(" (%1)").arg(copy) + suffix;
    return QUrl::fromLocalFile(place.absoluteFilePath(name));
}

} // namespace hanoi
