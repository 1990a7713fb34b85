#include "models/saving/autosave.h"

#include "session/session.h"

namespace hanoi {

Autosave::Autosave(Session& session, const QString& folder)
    : session_(session), file_(RecoveryFile::in(folder)) {
    constexpr int kDelay = 300;
    writer_.setMaxThreadCount(1);
    delay_.setSingleShot(true);
    delay_.setInterval(kDelay);
    connect(&delay_, &QTimer::timeout, this, &Autosave::store);
    // Starting the timer afresh at each change would put off the save for as long as play goes on.
    connect(&session.game(), &Game::changed, this, [this] {
        if (!delay_.isActive())
            delay_.start();
    });
}

Autosave::~Autosave() {
    const bool isDone = session_.game().attempt().isSolved() || kept_ == session_.savedAttempt();
    if (!isDone)
        store();
    writer_.waitForDone();
    if (isDone)
        file_->remove();
}

void Autosave::markKept() {
    kept_ = session_.savedAttempt();
}

void Autosave::takeOver(std::unique_ptr<RecoveryFile> file) {
    writer_.waitForDone();
    file_->remove();
    file_ = std::move(file);
}

void Autosave::store() {
    SavedAttempt attempt = session_.savedAttempt();
    attempt.name = name_;
    writer_.clear(); // A state that still waits for a slow disk is out of date.
    writer_.start([this, attempt = std::move(attempt)] {
        if (attempt.moves.empty()) {
            file_->remove();
            return;
        }
        QMetaObject::invokeMethod(this, [this, why = file_->write(attempt)] {
            if (!std::exchange(failing_, !why.isEmpty()) && failing_)
                emit failed(why);
        });
    });
}

} // namespace hanoi
