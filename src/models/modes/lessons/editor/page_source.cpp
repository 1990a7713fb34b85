#include "models/modes/lessons/editor/page_source.h"

#include "lesson/editing/field_path.h"
#include "lesson/editing/typed_text.h"

#include <QFileInfo>

namespace hanoi {

PageSource::PageSource(const Preferences& preferences, Lister list)
    : ViewModel(preferences), list_(std::move(list)) {
    lessonRows_.role("name", &Row::name).role("title", &Row::title).role("chosen", &Row::chosen);
    pageRows_.role("title", &Row::title).role("detail", &Row::detail);
}

void PageSource::begin() {
    synopses_ = list_();
    const bool isListed = std::ranges::count(synopses_, name_, &lesson::Synopsis::name) > 0;
    choose(QString(isListed ? name_ : synopses_.front().name));
}

void PageSource::choose(const QString& name) {
    const auto draft = lesson::Draft::load(name);
    name_ = name;
    chosen_ = draft ? std::optional(*draft) : std::nullopt;
    fault_ = draft ? Phrase() : draft.error();
    update();
}

void PageSource::chooseFile(const QUrl& url) {
    const QString path = QFileInfo(url.toLocalFile()).absoluteFilePath();
    if (std::ranges::count(synopses_, path, &lesson::Synopsis::name) == 0)
        synopses_.insert(synopses_.begin(), lesson::synopsisOf(path));
    choose(path);
}

void PageSource::refresh() {
    std::vector<Row> lessons;
    lessons.reserve(synopses_.size());
    for (const lesson::Synopsis& synopsis : synopses_)
        lessons.push_back({synopsis.name, brief(synopsis.title), {}, synopsis.name == name_});
    lessonRows_.assign(std::move(lessons));
    std::vector<Row> pages;
    for (int number = 1; chosen_ && number <= chosen_->pageCount(); ++number) {
        const QJsonObject page = chosen_->page(number);
        const QJsonValue opening =
            page.contains("text") ? page["text"] : lesson::valueAt(page, "steps[1].ask");
        pages.push_back(
            {{}, brief(lesson::wordsOf(page["title"])), brief(lesson::wordsOf(opening))});
    }
    pageRows_.assign(std::move(pages));
}

} // namespace hanoi
