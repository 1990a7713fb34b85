#include "files/data_folder.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace hanoi {
namespace {

constexpr QLatin1String kCarriedName("/hanoilab-data");

} // namespace

QString carriedFolder() {
    // The portable archive's launcher starts the system's loader, which Qt takes for the program.
    const QString beside =
        qEnvironmentVariable("HANOI_PROGRAM_FOLDER", QCoreApplication::applicationDirPath());
    const QString folder = QDir::cleanPath(beside + kCarriedName);
    return QFileInfo(folder).isDir() ? folder : QString();
}

QString documentsFolder() {
    const QString carried = carriedFolder();
    return carried.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)
                             : carried;
}

Phrase makeFolder(const QString& path) {
    if (const qsizetype at = (path + u'/').lastIndexOf(QString(kCarriedName) + u'/'); at >= 0) {
        const QString carried = path.left(at + kCarriedName.size());
        if (!QFileInfo(carried).isDir())
            return Phrase::tr("The folder %1 is gone. If it is on a USB stick, put the stick back.")
                .with(QDir::toNativeSeparators(carried));
    }
    return QDir().mkpath(path) ? Phrase() : unwritableFolder(path);
}

Phrase unwritableFolder(const QString& path) {
    return Phrase::tr("The folder %1 is full or cannot be written to.")
        .with(QDir::toNativeSeparators(path));
}

} // namespace hanoi
