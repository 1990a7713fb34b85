#pragma once

#include "models/common/desk_part.h"
#include "models/saving/autosave.h"

#include <QUrl>

namespace hanoi {

class Workspace;

// Saves and opens the attempt of Play, and offers back what earlier windows left.
class SavedWork : public DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    Q_PROPERTY(int longestName READ longestName CONSTANT)
    Q_PROPERTY(bool canSave READ canSave NOTIFY changed)
    Q_PROPERTY(int offers READ offers NOTIFY changed)
    Q_PROPERTY(QString offer READ offer NOTIFY changed)
    Q_PROPERTY(bool canResume READ canResume NOTIFY changed)

public:
    explicit SavedWork(Workspace& workspace);

    QString name() const { return name_; }
    void setName(const QString& name);
    int longestName() const { return kLongestName; }
    bool canSave() const { return session().game().attempt().movesRecorded() > 0; }

    // A fault becomes a notice, and leaves the attempt and the file as they were.
    bool openFile(const QString& path);
    bool saveFile(const QString& path);
    Q_INVOKABLE void open(const QUrl& url) { openFile(url.toLocalFile()); }
    Q_INVOKABLE void save(const QUrl& url);
    Q_INVOKABLE QUrl suggestedFile() const;

    int offers() const { return static_cast<int>(left_.size()); }
    // The newest of them, or why it cannot be read.
    QString offer() const { return prose(offer_); }
    bool canResume() const { return offered_.has_value(); }
    Q_INVOKABLE void resume();
    Q_INVOKABLE void discard();
    // They are all offered again at the next start.
    Q_INVOKABLE void postpone();

signals:
    // For the file dialogs, which outlive the buttons that ask for them.
    void savingAsked();
    void openingAsked();

private:
    void restore(const SavedAttempt& attempt);
    void offerNext();

    Workspace& workspace_;
    QString name_;
    QString folder_; // Of the last file that was saved or opened.
    std::unique_ptr<Autosave> autosave_;
    std::vector<std::unique_ptr<RecoveryFile>> left_;
    std::optional<SavedAttempt> offered_;
    Phrase offer_;
};

} // namespace hanoi
