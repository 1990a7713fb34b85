#pragma once

#include "saving/work.h"

#include <QDateTime>
#include <QLockFile>

namespace hanoi {

// What a file of kept work holds. See docs/saved-work.md.
struct StoredWork {
    Work work;
    QDateTime time;
    Phrase whyUnreadable = {};
};

// One piece of work on the disk. Its lock shows other windows that this one has it in hand.
class WorkFile {
public:
    // A new one under the user's data folder. Nothing is on the disk until it is written.
    static std::shared_ptr<WorkFile> in(const QString& dataFolder);
    // All that no running window has in hand, with the automatic saves of earlier releases.
    static std::vector<std::shared_ptr<WorkFile>> leftIn(const QString& dataFolder);

    explicit WorkFile(const QString& path);

    const QString& path() const { return path_; }
    StoredWork read() const;
    // Takes the lock as well. Returns why not, or nothing.
    [[nodiscard]] Phrase write(const StoredWork& stored);
    void release() { lock_.unlock(); }
    void remove();

private:
    bool claim();

    QString path_;
    QLockFile lock_;
};

} // namespace hanoi
