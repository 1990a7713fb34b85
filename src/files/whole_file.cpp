#include "files/whole_file.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>

namespace hanoi {

Phrase writeWhole(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // In Qt 6.4, commit() overlooks a full disk while the bytes are still in its buffer.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() &&
        file.commit())
        return {};
    return Phrase::tr("%1 could not be written: %2")
        .with(QDir::toNativeSeparators(path), file.errorString());
}

Result<QByteArray, Phrase> readWhole(const QString& path, int megabytes) {
    const QFileInfo info(path);
    const QString name = QDir::toNativeSeparators(path);
    if (!info.isFile())
        return Phrase::tr("There is no file %1.").with(name);
    if (info.size() > qint64{megabytes} << 20)
        return Phrase::tr("%1 is too large: the limit is %2 MB.").with(name, megabytes);
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        QByteArray bytes = file.readAll();
        if (file.error() == QFile::NoError)
            return bytes;
    }
    return Phrase::tr("%1 could not be read: %2").with(name, file.errorString());
}

} // namespace hanoi
