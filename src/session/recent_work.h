#pragma once

#include "saving/work_file.h"

#include <QThreadPool>
#include <QTimer>

namespace hanoi {

class Game;
class WorkInHand;

// The one part that guards the user's work. It saves what each mode has in hand as that changes,
// and lists what was set aside or left by an earlier window. The disk is left to another thread.
class RecentWork : public QObject {
    Q_OBJECT

public:
    static constexpr int kMostForEachMode = 50;

    struct Entry {
        int id;
        StoredWork stored;
        std::shared_ptr<WorkFile> file;
        // An earlier window ended with it unfinished, and this one has had no answer yet.
        bool isOffered = false;
    };

    // Without a folder, work is kept only for as long as this object.
    explicit RecentWork(QString dataFolder);
    ~RecentWork() override;

    // The newest first. What is in hand is not among them.
    const std::vector<Entry>& entries() const { return entries_; }
    const Entry* find(int id) const;
    // What every mode has in hand at this moment.
    std::vector<Work> inHand() const;

    // `takeUp` says whether its mode has it in hand again. The old file goes once the new one is
    // safe.
    void reopen(int id, const std::function<bool(const Work&)>& takeUp);
    // Stops offering it. It stays in the list.
    void putAway(int id);
    // The offers come again at the next start.
    void postponeOffers();
    void discard(int id);

signals:
    void entriesChanged();
    // Work that was not finished has made way for other work.
    void displaced(int id);
    // Only the first of a run of failures.
    void failed(const hanoi::Phrase& why);

private:
    friend class WorkInHand;
    using FilePtr = std::shared_ptr<WorkFile>;

    FilePtr newFile() const;
    int add(const Work& work, const FilePtr& file);
    template <class Test> void drop(Test isDropped);
    void write(const FilePtr& file, const StoredWork& stored);
    void release(const FilePtr& file);
    void remove(const FilePtr& file, bool onlyIfWritten = false);

    QString folder_;
    std::vector<Entry> entries_;
    std::vector<WorkInHand*> hands_;
    int lastId_ = 0;
    int reopening_ = 0;    // It is leaving the list, so what it displaces can have its room.
    bool failing_ = false; // Only the writer's thread touches it.
    QThreadPool writer_;
};

// How many letters of a text one edit has taken away or replaced.
qsizetype lettersRemoved(const QString& before, const QString& after);

// The piece of work that a mode has in hand. Declare it after all that `snapshot` reads.
class WorkInHand : public QObject {
    Q_OBJECT

public:
    // It gives nothing while there is nothing of the user's to keep.
    using Snapshot = std::function<std::optional<Work>()>;

    WorkInHand(RecentWork& recent, Snapshot snapshot);
    ~WorkInHand() override;

    // Saves it soon.
    void noteChange();
    // The same just before a text is edited. If much of it goes at once, it is set aside first.
    void noteEdit(const QString& before, const QString& after);
    // Call one of these just before the work is replaced. The second also tells the user, if the
    // work is unfinished, and is for a replacement that she may not have meant.
    void setAside() { shelve(false); }
    void makeWay() { shelve(true); }
    // For work that holds a game: notes its changes, and does one of those two before it is
    // replaced.
    void follow(const Game& game, void (WorkInHand::*beforeReplacing)());

private:
    friend class RecentWork;

    void store();
    void shelve(bool tell);

    RecentWork& recent_;
    Snapshot snapshot_;
    std::shared_ptr<WorkFile> file_;
    std::optional<Work> stored_;
    QTimer delay_;
};

} // namespace hanoi
