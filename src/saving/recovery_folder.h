#pragma once

#include "saving/attempt_file.h"

#include <QDateTime>
#include <QLockFile>

namespace hanoi {

// A file in the folder of automatic saves, with the lock that shows other windows whose it is.
class RecoveryFile {
public:
    // A new one. Nothing is on the disk until it is written.
    static std::unique_ptr<RecoveryFile> in(const QString& folder);
    // Takes over those that no running window holds, the newest first.
    static std::vector<std::unique_ptr<RecoveryFile>> leftIn(const QString& folder);

    explicit RecoveryFile(const QString& path);

    const QString& path() const { return path_; }
    QDateTime written() const;
    // Returns why not, or nothing.
    [[nodiscard]] Phrase write(const SavedAttempt& attempt);
    void remove();

private:
    bool claim();

    QString path_;
    QLockFile lock_;
};

} // namespace hanoi
