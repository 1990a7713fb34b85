#include "session/recent_work.h"

#include "session/game.h"

#include <QScopedValueRollback>

namespace hanoi {

RecentWork::RecentWork(QString dataFolder) : folder_(std::move(dataFolder)) {
    writer_.setMaxThreadCount(1);
    if (folder_.isEmpty())
        return;
    for (const FilePtr& file : WorkFile::leftIn(folder_)) {
        StoredWork stored = file->read();
        const bool offered = stored.work.unfinished;
        entries_.push_back({++lastId_, std::move(stored), file, offered});
    }
    std::ranges::sort(entries_, [](const Entry& one, const Entry& other) {
        return one.stored.time > other.stored.time;
    });
}

RecentWork::~RecentWork() {
    writer_.waitForDone();
}

const RecentWork::Entry* RecentWork::find(int id) const {
    const auto found = std::ranges::find(entries_, id, &Entry::id);
    return found == entries_.end() ? nullptr : &*found;
}

std::vector<Work> RecentWork::inHand() const {
    std::vector<Work> works;
    for (const WorkInHand* hand : hands_) {
        if (auto work = hand->snapshot_())
            works.push_back(std::move(*work));
    }
    return works;
}

template <class Test> void RecentWork::drop(Test isDropped) {
    std::erase_if(entries_, [&](const Entry& entry) {
        const bool dropped = isDropped(entry);
        if (dropped)
            remove(entry.file, true);
        return dropped;
    });
}

int RecentWork::add(const Work& work, const FilePtr& file) {
    StoredWork stored{work, QDateTime::currentDateTime()};
    stored.work.unfinished = false;
    write(file, stored);
    release(file);
    int kept = 1;
    drop([&](const Entry& entry) {
        const Work& other = entry.stored.work;
        return other.mode == work.mode &&
               (other.content == work.content ||
                (!other.unfinished && entry.id != reopening_ && ++kept > kMostForEachMode));
    });
    const int id = ++lastId_;
    entries_.insert(entries_.begin(), {id, stored, file});
    emit entriesChanged();
    return id;
}

void RecentWork::reopen(int id, const std::function<bool(const Work&)>& takeUp) {
    const Entry* chosen = find(id);
    if (chosen == nullptr || !chosen->stored.whyUnreadable.isEmpty())
        return;
    const QScopedValueRollback leaving(reopening_, id);
    // A copy, since taking it up changes the entries.
    if (!takeUp(Work(chosen->stored.work)))
        return;
    for (WorkInHand* hand : hands_)
        hand->store();
    drop([id](const Entry& entry) { return entry.id == id; });
    emit entriesChanged();
}

void RecentWork::putAway(int id) {
    const auto entry = std::ranges::find(entries_, id, &Entry::id);
    if (entry == entries_.end())
        return;
    entry->isOffered = entry->stored.work.unfinished = false;
    // The old file may be in an earlier release's format.
    const FilePtr old = std::exchange(entry->file, newFile());
    write(entry->file, entry->stored);
    release(entry->file);
    remove(old, true);
    emit entriesChanged();
}

void RecentWork::postponeOffers() {
    for (Entry& entry : entries_)
        entry.isOffered = false;
    emit entriesChanged();
}

void RecentWork::discard(int id) {
    if (const Entry* entry = find(id))
        remove(entry->file);
    std::erase_if(entries_, [id](const Entry& entry) { return entry.id == id; });
    emit entriesChanged();
}

RecentWork::FilePtr RecentWork::newFile() const {
    return folder_.isEmpty() ? nullptr : WorkFile::in(folder_);
}

void RecentWork::write(const FilePtr& file, const StoredWork& stored) {
    if (!file)
        return;
    writer_.start([this, file, stored] {
        Phrase why;
        try {
            why = file->write(stored);
        } catch (const std::bad_alloc&) {
            why = Phrase::tr("There is not enough memory to finish this.");
        }
        if (!std::exchange(failing_, !why.isEmpty()) && failing_)
            QMetaObject::invokeMethod(this, [this, why] { emit failed(why); });
    });
}

void RecentWork::release(const FilePtr& file) {
    if (file)
        writer_.start([file] { file->release(); });
}

void RecentWork::remove(const FilePtr& file, bool onlyIfWritten) {
    if (!file)
        return;
    writer_.start([this, file, onlyIfWritten] {
        if (!onlyIfWritten || !failing_)
            file->remove();
    });
}

WorkInHand::WorkInHand(RecentWork& recent, Snapshot snapshot)
    : recent_(recent), snapshot_(std::move(snapshot)), file_(recent.newFile()) {
    constexpr int kDelay = 300;
    delay_.setSingleShot(true);
    delay_.setInterval(kDelay);
    connect(&delay_, &QTimer::timeout, this, &WorkInHand::store);
    recent_.hands_.push_back(this);
}

WorkInHand::~WorkInHand() {
    store();
    recent_.release(file_);
    std::erase(recent_.hands_, this);
}

void WorkInHand::follow(const Game& game, void (WorkInHand::*beforeReplacing)()) {
    connect(&game, &Game::aboutToBeReplaced, this, beforeReplacing);
    connect(&game, &Game::aboutToBranch, this, &WorkInHand::setAside);
    connect(&game, &Game::arrived, this, &WorkInHand::noteChange);
    for (const auto change : {&Game::hinted, &Game::playerChanged, &Game::filed})
        connect(&game, change, this, &WorkInHand::noteChange);
}

// Starting the timer afresh at each change would put off the save for as long as work goes on.
void WorkInHand::noteChange() {
    if (!delay_.isActive())
        delay_.start();
}

qsizetype lettersRemoved(const QString& before, const QString& after) {
    const qsizetype head =
        std::mismatch(before.begin(), before.end(), after.begin(), after.end()).first -
        before.begin();
    return std::mismatch(before.rbegin(), before.rend() - head, after.rbegin(), after.rend() - head)
               .first.base() -
           before.begin() - head;
}

void WorkInHand::noteEdit(const QString& before, const QString& after) {
    constexpr qsizetype kMostInOneEdit = 20;
    if (const qsizetype removed = lettersRemoved(before, after);
        removed > kMostInOneEdit || (removed > 1 && removed == before.size()))
        setAside();
    noteChange();
}

void WorkInHand::store() {
    std::optional<Work> work = snapshot_();
    if (work == stored_)
        return;
    stored_ = std::move(work);
    if (stored_)
        recent_.write(file_, {*stored_, QDateTime::currentDateTime()});
    else
        recent_.remove(file_);
}

void WorkInHand::shelve(bool tell) {
    const std::optional<Work> work = snapshot_();
    if (!work)
        return;
    stored_.reset();
    const int id = recent_.add(*work, std::exchange(file_, recent_.newFile()));
    noteChange();
    if (tell && work->unfinished)
        emit recent_.displaced(id);
}

} // namespace hanoi
