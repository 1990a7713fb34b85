#include "files/whole_file.h"

#include "files/file_names.h"

#include <QDir>
#include <QSaveFile>
#include <QThread>
#include <cerrno>
#include <fstream>

namespace hanoi {
namespace {

// A write that is cut short gives no reason. The next one, which fails outright, does.
bool writeAll(QIODevice& file, QByteArrayView bytes) {
    while (!bytes.isEmpty()) {
        const qint64 written = file.write(bytes.data(), bytes.size());
        if (written <= 0)
            return false;
        bytes = bytes.sliced(written);
    }
    return true;
}

QString nameInMessage(const QString& path) {
    return QDir::toNativeSeparators(readableName(path));
}

// Nothing unless it is an ordinary file: to look into a pipe would use it up.
std::optional<qint64> sizeOfFile(const QString& path) {
    if (qtCanOpen(path)) {
        const QFileInfo info(path);
        return info.isFile() ? std::optional(info.size()) : std::nullopt;
    }
    std::error_code error;
    const auto size = static_cast<qint64>(std::filesystem::file_size(systemPath(path), error));
    return error ? std::nullopt : std::optional(size);
}

} // namespace

Phrase writeWhole(const QString& path, const QByteArray& bytes) {
    const Phrase failure = Phrase::tr("%1 could not be written: %2");
    if (!qtCanOpen(path))
        return failure.with(nameInMessage(path), Phrase::tr("its name is not in UTF-8."));
    // Windows will not replace a file that is open, and a virus scanner opens each for a moment.
    constexpr int kTries = 10;
    constexpr int kMillisecondsApart = 30;
    for (int tries = 1;; ++tries) {
        QSaveFile file(path);
        // In Qt 6.4, commit() overlooks a full disk while the bytes are still in a buffer.
        if (file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && writeAll(file, bytes) &&
            file.commit())
            return {};
        if (file.error() != QFile::RenameError || tries == kTries)
            return failure.with(nameInMessage(path), file.errorString());
        QThread::msleep(kMillisecondsApart);
    }
}

Result<QByteArray, Phrase> readStart(const QString& path, qint64 most) {
    const auto size = sizeOfFile(path);
    if (!size)
        return Phrase::tr("There is no file %1.").with(nameInMessage(path));
    const Phrase failure = Phrase::tr("%1 could not be read: %2");
    if (!qtCanOpen(path)) {
        QByteArray bytes(std::min(*size, most), '\0');
        if (std::ifstream(systemPath(path), std::ios::binary).read(bytes.data(), bytes.size()))
            return bytes;
        return failure.with(nameInMessage(path), qt_error_string(errno));
    }
    QFile file(path);
    if (file.open(QIODevice::ReadOnly)) {
        QByteArray bytes = *size > most ? file.read(most) : file.readAll();
        if (file.error() == QFile::NoError)
            return bytes;
    }
    return failure.with(nameInMessage(path), file.errorString());
}

Result<QByteArray, Phrase> readWhole(const QString& path, int megabytes) {
    const qint64 most = qint64{megabytes} << 20;
    if (sizeOfFile(path) > most)
        return Phrase::tr("%1 is too large: the limit is %2 MB.")
            .with(nameInMessage(path), megabytes);
    return readStart(path, most);
}

} // namespace hanoi
