#pragma once

#include "lesson/own_lessons.h"
#include "session/worker.h"

#include <QJsonObject>
#include <QLockFile>
#include <mutex>

namespace hanoi {

// The file of the lesson that is being edited. It is written off the GUI thread, whole or not at
// all, and no other window can edit it meanwhile.
class DraftFile : public QObject {
    Q_OBJECT

public:
    DraftFile(const lesson::OwnLessons& own, Complaint complain);
    ~DraftFile() override;

    // False if another window has it.
    bool take(const QString& path);
    // Takes a name among the teacher's own that no lesson has, and returns its number.
    int takeCopy(const QString& stem);
    void release();
    const QString& path() const { return path_; }

    // Begins to write at once. Of the changes that come meanwhile, only the last is written.
    void save(const QJsonObject& content);
    // Writes what is left, now. Returns why not, or nothing.
    Phrase flush();

private:
    Phrase write(const QString& path, const QJsonObject& content, int revision);

    const lesson::OwnLessons& own_;
    Complaint complain_;
    QString path_;
    std::unique_ptr<QLockFile> lock_;
    QJsonObject content_;
    int revision_ = 0;
    bool hasComplained_ = false;
    std::mutex writing_; // It guards `written_` and the file.
    int written_ = 0;
    Worker writer_;
};

} // namespace hanoi
