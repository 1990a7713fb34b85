#include "models/shell/recent_model.h"

#include "text/numbers.h"

namespace hanoi {
namespace {

Phrase headlineOf(const StoredWork& stored) {
    return stored.whyUnreadable.isEmpty() ? stored.work.summary : stored.whyUnreadable;
}

} // namespace

RecentModel::RecentModel(const Preferences& preferences, RecentWork& recent, Modes& modes,
                         Notices& notices)
    : ViewModel(preferences), recent_(recent), modes_(modes) {
    rows_.role("entry", &Row::id)
        .role("summary", &Row::summary)
        .role("details", &Row::details)
        .role("readable", &Row::readable);
    follow(recent, &RecentWork::entriesChanged);
    connect(&recent, &RecentWork::failed, &notices, [&notices](const Phrase& why) {
        notices.notify(Phrase::tr("Your work is not being saved automatically.").then(why));
    });
    connect(&recent, &RecentWork::displaced, this, [this, &notices](int id) {
        notices.confirm(
            Phrase::tr("Kept in Recent work: %1").with(recent_.find(id)->stored.work.summary),
            [this, id] { reopen(id); });
    });
}

const RecentWork::Entry* RecentModel::offered() const {
    const auto found = std::ranges::find(recent_.entries(), true, &RecentWork::Entry::isOffered);
    return found == recent_.entries().end() ? nullptr : &*found;
}

int RecentModel::offers() const {
    return static_cast<int>(
        std::ranges::count(recent_.entries(), true, &RecentWork::Entry::isOffered));
}

QString RecentModel::detailsOf(const StoredWork& stored) const {
    return dottedTitle(
        {modes_.titleOf(stored.work.mode), stored.time.toLocalTime().toString("yyyy-MM-dd HH:mm")},
        language());
}

QString RecentModel::offer() const {
    return offered() == nullptr
               ? QString()
               : prose(headlineOf(offered()->stored)) + u'\n' + detailsOf(offered()->stored);
}

void RecentModel::reopen(int id) {
    recent_.reopen(id, [this](const Work& work) { return modes_.hand(work.mode, work.content); });
}

void RecentModel::resume() {
    if (offered() != nullptr)
        reopen(offered()->id);
    // The others wait in the list, and for the next start.
    postpone();
}

void RecentModel::decline() {
    if (offered() != nullptr)
        canResume() ? recent_.putAway(offered()->id) : recent_.discard(offered()->id);
}

void RecentModel::refresh() {
    std::vector<Row> rows;
    for (const RecentWork::Entry& entry : recent_.entries())
        rows.push_back({entry.id, prose(headlineOf(entry.stored)), detailsOf(entry.stored),
                        entry.stored.whyUnreadable.isEmpty()});
    rows_.assign(std::move(rows));
}

} // namespace hanoi
