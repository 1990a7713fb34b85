#pragma once

#include "saving/recovery_folder.h"

#include <QThreadPool>
#include <QTimer>

namespace hanoi {

class Session;

// Keeps a session's attempt in a file of its own as it changes. The disk is left to another thread.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Session& session, const QString& folder);
    // An attempt that is solved, or that the user has saved, leaves nothing behind.
    ~Autosave() override;

    void setName(const QString& name) { name_ = name; }
    // The attempt as it stands now is in a file of the user's own.
    void markKept();
    // Goes on in a file that an earlier window left, which holds the session's attempt.
    void takeOver(std::unique_ptr<RecoveryFile> file);

signals:
    // Only the first of a run of failures.
    void failed(const hanoi::Phrase& why);

private:
    void store();

    Session& session_;
    std::unique_ptr<RecoveryFile> file_;
    QString name_;
    std::optional<SavedAttempt> kept_;
    bool failing_ = false;
    QTimer delay_;
    QThreadPool writer_;
};

} // namespace hanoi
