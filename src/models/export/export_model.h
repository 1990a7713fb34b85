#pragma once

#include "models/workspace.h"
#include "session/worker.h"

namespace hanoi {

struct ExportSubject;

// Prints and copies what Watch or Play is showing.
class ExportModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(hanoi::Workspace* workspace MEMBER workspace_ NOTIFY changed)
    Q_PROPERTY(QString kind MEMBER kind_ NOTIFY changed)
    Q_PROPERTY(QString format MEMBER format_ NOTIFY changed)
    Q_PROPERTY(int percent READ percent NOTIFY progressed)
    Q_PROPERTY(QString outcome READ outcome NOTIFY progressed)
    Q_PROPERTY(bool failed MEMBER failed_ NOTIFY progressed)

public:
    ExportModel();

    // -1 unless a file is being written.
    int percent() const { return worker_.percent(); }
    QString outcome() const;

    // Whether to ask for a file's name. If not, the outcome says why.
    Q_INVOKABLE bool prepare();
    Q_INVOKABLE QUrl suggestedFile() const;
    Q_INVOKABLE void save(const QUrl& file);
    Q_INVOKABLE void copy();
    Q_INVOKABLE void cancel() { worker_.cancel(); }
    Q_INVOKABLE void forgetOutcome() { report({}, false); }

signals:
    void changed();
    void progressed();

private:
    std::optional<ExportSubject> subject();
    void report(const Phrase& outcome, bool failed);

    Workspace* workspace_ = nullptr;
    QString kind_ = "board";
    QString format_ = "pdf";
    Phrase outcome_;
    bool failed_ = false;
    Worker worker_;
};

} // namespace hanoi
