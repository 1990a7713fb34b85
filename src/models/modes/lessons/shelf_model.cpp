#include "models/modes/lessons/shelf_model.h"

#include "lesson/loader.h"

namespace hanoi {
namespace {

ShelfModel::Synopses listBuiltIn() {
    ShelfModel::Synopses synopses;
    for (const QString& id : lesson::builtInIds())
        synopses.push_back(lesson::synopsisOf(id));
    return synopses;
}

Phrase detailsOf(const lesson::Synopsis& synopsis, const lesson::Bookmark& mark) {
    if (mark.editedPage > 0)
        return Phrase::tr("Go on editing");
    if (!synopsis.outline)
        return Phrase::tr("Needs mending");
    const lesson::Place place = mark.placeIn(*synopsis.outline);
    return place == lesson::Place{} ? Phrase()
                                    : Phrase::tr("Continue at page %1").with(place.page + 1);
}

} // namespace

ShelfModel::ShelfModel(const Preferences& preferences, lesson::Places& places,
                       const lesson::OwnLessons& ownLessons)
    : ViewModel(preferences), places_(places), ownLessons_(ownLessons) {
    for (RowModel<Entry>* rows : {&builtInRows_, &ownRows_})
        rows->role("lesson", &Entry::name)
            .role("title", &Entry::title)
            .role("details", &Entry::details)
            .role("summary", &Entry::summary)
            .role("subject", &Entry::cover)
            .role("primary", &Entry::primary);
}

void ShelfModel::point(int by) {
    QStringList names;
    for (const RowModel<Entry>* rows : {&ownRows_, &builtInRows_}) {
        for (const Entry& entry : rows->rows())
            names << entry.name;
    }
    const qsizetype index = std::min(names.indexOf(pointed_) + by, names.size() - 1);
    set(pointed_, names.value(std::max<qsizetype>(index, 0)));
}

void ShelfModel::readAhead() {
    if (!builtIn_.valid())
        builtIn_ = std::async(std::launch::async, listBuiltIn);
    if (!own_.valid())
        own_ = std::async(std::launch::async, [this] { return ownLessons_.list(places_.files()); });
}

void ShelfModel::reread() {
    own_ = {};
    pointed_ = lesson::builtInIds().contains(pointed_) ? pointed_ : QString();
    update();
}

ShelfModel::Synopses ShelfModel::all() {
    readAhead();
    Synopses synopses = own_.get();
    std::ranges::copy(builtIn_.get(), std::back_inserter(synopses));
    return synopses;
}

std::vector<ShelfModel::Entry> ShelfModel::entriesOf(const Synopses& synopses) {
    std::vector<Entry> entries;
    for (const lesson::Synopsis& synopsis : synopses) {
        const Phrase details = detailsOf(synopsis, places_.of(synopsis.name));
        const auto& outline = synopsis.outline;
        entries.push_back({synopsis.name, label(synopsis.title),
                           details.isEmpty() ? compact(outline->length()) : label(details),
                           outline ? prose(outline->summary) : QString(), synopsis.cover,
                           outline && outline->primary});
    }
    return entries;
}

void ShelfModel::refresh() {
    readAhead();
    builtInRows_.assign(entriesOf(builtIn_.get()));
    ownRows_.assign(entriesOf(own_.get()));
}

} // namespace hanoi
