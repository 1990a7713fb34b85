#include "models/modes/lessons/editor/draft_file.h"

#include "files/whole_file.h"
#include "lesson/document.h"

namespace hanoi {

DraftFile::DraftFile(const lesson::OwnLessons& own, Complaint complain)
    : own_(own), complain_(std::move(complain)), writer_(complain_) {}

DraftFile::~DraftFile() {
    flush();
}

bool DraftFile::take(const QString& path) {
    std::unique_ptr<QLockFile> lock;
    if (own_.isKept() && own_.makeFolder().isEmpty()) {
        lock = std::make_unique<QLockFile>(own_.lockOf(path));
        // Qt never removes the lock of a running program. Any other goes at once, even one that a
        // crash on another computer has left on a USB stick.
        lock->setStaleLockTime(1);
        if (!lock->tryLock() && lock->error() == QLockFile::LockFailedError)
            return false;
    }
    lock_ = std::move(lock);
    path_ = path;
    return true;
}

int DraftFile::takeCopy(const QString& stem) {
    int number = 1;
    while (QFile::exists(own_.pathOfCopy(stem, number)) || !take(own_.pathOfCopy(stem, number)))
        ++number;
    return number;
}

void DraftFile::release() {
    const std::scoped_lock guard(writing_);
    written_ = revision_;
    content_ = {};
    hasComplained_ = false;
    lock_.reset();
}

void DraftFile::save(const QJsonObject& content) {
    if (!own_.isKept())
        return;
    content_ = content;
    ++revision_;
    writer_.start([this, path = path_, content = content_, revision = revision_](const Progress&) {
        return [this, failure = write(path, content, revision)] {
            if (!std::exchange(hasComplained_, !failure.isEmpty()) && hasComplained_)
                complain_(failure);
        };
    });
}

Phrase DraftFile::flush() {
    return write(path_, content_, revision_);
}

Phrase DraftFile::write(const QString& path, const QJsonObject& content, int revision) {
    const std::scoped_lock guard(writing_);
    if (revision <= written_)
        return {};
    Phrase failure = own_.holds(path) ? own_.makeFolder() : Phrase();
    if (failure.isEmpty())
        failure = writeWhole(path, lesson::Document(content).text());
    if (!failure.isEmpty())
        return Phrase::
            tr("Your changes are not saved. \"Save as a file…\", behind ⋯, can put the lesson elsewhere.")
                .then(failure);
    written_ = revision;
    return {};
}

} // namespace hanoi
