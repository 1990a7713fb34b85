#include "lesson/editing/draft.h"

#include "lesson/capacity.h"
#include "lesson/editing/field_path.h"
#include "lesson/editing/form.h"
#include "lesson/editing/page_edits.h"
#include "lesson/editing/typed_text.h"
#include "lesson/loader.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace hanoi::lesson {
namespace {

// Version 1 has no superscripts, so its ^( must be kept from becoming one.
QJsonValue inVersionTwo(const QJsonObject& content, const QJsonValue& value, const Site& site) {
    if (value.isString() && entryAt(content, inEitherLanguage(site)))
        return TypedText(value.toString(), Language::English, true).sourceAmongScripts();
    if (value.isArray()) {
        QJsonArray items;
        for (const auto& item : value.toArray()) {
            const int number = static_cast<int>(items.size()) + 1;
            items.append(inVersionTwo(content, item,
                                      site == Site{0, "pages"}
                                          ? Site{number}
                                          : Site{site.page, itemOf(site.field, number)}));
        }
        return items;
    }
    QJsonObject object = value.toObject();
    for (const QString& key : object.keys())
        object[key] =
            inVersionTwo(content, object.value(key),
                         {site.page, site.field.isEmpty() ? key : site.field + u'.' + key});
    return value.isObject() ? object : value;
}

QString idOf(const QJsonValue& page) {
    return page["id"].toVariant().toString();
}

QString freeId(const QJsonArray& pages) {
    for (qsizetype number = pages.size() + 1;; ++number) {
        QString id = QString("page-%1").arg(number);
        if (std::ranges::none_of(pages, [&](const QJsonValue& page) { return idOf(page) == id; }))
            return id;
    }
}

QStringList imagesOn(const QJsonValue& page) {
    QStringList names;
    for (const auto& pane : page["panes"].toArray())
        names << QJsonValue(pane)["image"].toVariant().toString();
    return names;
}

QJsonObject withoutUnusedImages(QJsonObject content) {
    QStringList used;
    for (const auto& page : content.value("pages").toArray())
        used << imagesOn(page);
    QJsonObject images = content.value("images").toObject();
    const QStringList names = images.keys();
    for (const QString& name : names) {
        if (!used.contains(name))
            images.remove(name);
    }
    if (images.size() != names.size())
        content.insert("images", images.isEmpty() ? QJsonValue::Undefined : QJsonValue(images));
    return content;
}

// It is named after its bytes, so one picture is stored once, whichever lesson it comes from.
QString storeImage(QJsonObject& content, const QString& base64) {
    QString name =
        QCryptographicHash::hash(base64.toLatin1(), QCryptographicHash::Sha1).toHex().left(12);
    content = withValue(content, "images." + name, base64);
    return name;
}

Phrase whyTooHeavy(const QJsonObject& content) {
    constexpr int kMegabytes = kMostFileMegabytes - kMostWordMegabytes;
    qsizetype size = 0;
    for (const auto& image : withoutUnusedImages(content).value("images").toObject())
        size += image.toString().size();
    return size > qsizetype{kMegabytes} << 20
               ? Phrase::tr("There is no room for this picture: a lesson holds at most %1 MB.")
                     .with(kMostFileMegabytes)
               : Phrase();
}

} // namespace

Result<Draft, Phrase> Draft::of(const Document& document) {
    QJsonObject content = document.content();
    const int version = content.value("hanoi-lesson").toVariant().toInt();
    const QJsonArray written = content.value("pages").toArray();
    if (version < 1 || version > kFormatVersion || written.isEmpty() ||
        written.size() > kMostPages ||
        !std::ranges::all_of(written, [](const QJsonValue& page) { return page.isObject(); })) {
        const std::vector<Fault> faults = faultsIn(content);
        return faults.empty() ? Phrase::tr("Its version must be a plain number.")
                              : faults.front().message();
    }
    if (version == 1)
        content = inVersionTwo(content, content, {}).toObject();
    content["hanoi-lesson"] = kFormatVersion;
    QJsonArray pages = content.value("pages").toArray();
    QStringList ids;
    for (int index = 0; index < pages.size(); ++index) {
        QJsonObject page = pages.at(index).toObject();
        // This is the id that a saved place has for a page without one.
        if (!page.contains("id"))
            page["id"] = QString("#%1").arg(index + 1);
        if (idOf(page).isEmpty() || ids.contains(idOf(page)))
            page["id"] = freeId(pages);
        ids << idOf(page);
        pages.replace(index, page);
    }
    content["pages"] = pages;
    return Draft(content);
}

Result<Draft, Phrase> Draft::load(const QString& name) {
    const auto document = Document::load(pathOfLesson(name));
    if (!document)
        return document.error();
    return of(*document);
}

Draft Draft::blank(const Phrase& title) {
    const QJsonValue words = textSaying(title);
    const QJsonObject pane{{"type", "title"}, {"text", words}, {"picture", "play"}};
    const QJsonObject page{{"id", "title"}, {"title", words}, {"panes", QJsonArray{pane}}};
    return Draft({{"hanoi-lesson", kFormatVersion}, {"title", words}, {"pages", QJsonArray{page}}});
}

int Draft::pageCount() const {
    return lengthAt(content(), "pages");
}

QJsonObject Draft::page(int number) const {
    return content()["pages"][number - 1].toObject();
}

bool Draft::hasRoomForPage() const {
    return pageCount() < kMostPages;
}

int Draft::numberOfPage(const QString& id) const {
    int number = pageCount();
    while (number > 0 && idOf(page(number)) != id)
        --number;
    return number;
}

void Draft::look(Focus focus) {
    now_.focus = {std::clamp(focus.page, 1, pageCount()), focus.step};
}

void Draft::beginAs(const Phrase& title, const QString& cover) {
    now_.content["title"] = textSaying(title);
    if (!cover.isEmpty())
        now_.content["cover"] = cover;
}

void Draft::commit(QJsonObject content, Focus focus, bool joins) {
    constexpr std::size_t kMostChanges = 1000;
    if (content == now_.content)
        return;
    if (!joins || past_.empty())
        past_.push_back({now_, {}});
    if (past_.size() > kMostChanges)
        past_.erase(past_.begin());
    now_.content = withoutUnusedImages(std::move(content));
    look(focus);
    past_.back().after = now_;
    future_.clear();
    writing_.reset();
}

void Draft::write(const Site& site, const QJsonValue& value) {
    if (valueAt(content(), pathOf(site)) == value)
        return;
    QJsonObject changed = withValue(content(), pathOf(site), value);
    // A title that only repeated the name of the class goes on doing so.
    if (site.page > 0 && numberIn(site.field, "panes") > 0 &&
        holderOf(holderOf(site.field)) == "panes" && keyOf(site.field) == "text") {
        for (const QString& title : {pathOf({site.page, "title"}), QString("title")}) {
            if (valueAt(content(), title) == valueAt(content(), pathOf(site)))
                changed = withValue(changed, title, value);
        }
    }
    commit(changed, focus(), writing_ == site);
    writing_ = site;
}

void Draft::endWriting() {
    QJsonObject tidy = content();
    for (const QString list : {"plan.aims", "plan.blackboard"}) {
        for (int line = lengthAt(tidy, list); line > 0 && writing_; --line) {
            if (valueAt(tidy, itemOf(list, line)) == "")
                tidy = without(tidy, itemOf(list, line));
        }
    }
    commit(tidy, focus(), true);
    writing_.reset();
}

void Draft::setContent(const QJsonObject& content) {
    commit(content, focus());
}

void Draft::setPage(const QJsonObject& page) {
    setContent(withValue(content(), pathOf({focus().page}), page));
}

Phrase Draft::insertPage(QJsonObject content, QJsonObject page, int after) {
    if (!hasRoomForPage())
        return Phrase::tr("A lesson has at most %1 pages.").with(kMostPages);
    QJsonArray pages = content.value("pages").toArray();
    page["id"] = freeId(pages);
    page.remove("was");
    pages.insert(after, page);
    content["pages"] = pages;
    Phrase refusal = whyTooHeavy(content);
    if (refusal.isEmpty())
        commit(content, {after + 1});
    return refusal;
}

Phrase Draft::addPage(const QJsonObject& page) {
    return insertPage(content(), page, focus().page);
}

Phrase Draft::bringPage(const Draft& other, int number) {
    QJsonObject changed = content();
    QJsonObject page = without(other.page(number), "skip");
    int pane = 0;
    for (const QString& name : imagesOn(page)) {
        const QString field = itemOf("panes", ++pane) + ".image";
        if (!name.isEmpty())
            page = withValue(page, field,
                             storeImage(changed, other.content()["images"][name].toString()));
    }
    return insertPage(changed, page, focus().page);
}

Phrase Draft::putImage(const QByteArray& bytes, const QString& pane) {
    QJsonObject changed = content();
    const QString name = storeImage(changed, bytes.toBase64());
    if (pane.isEmpty())
        return insertPage(changed, withImage(newPage(Layout::Picture), "panes[1]", name),
                          focus().page);
    const QJsonObject holder =
        valueAt(page(), pane).isUndefined() ? withPane(page(), Layout::Picture) : page();
    changed = withValue(changed, pathOf({focus().page}), withImage(holder, pane, name));
    Phrase refusal = whyTooHeavy(changed);
    if (refusal.isEmpty())
        setContent(changed);
    return refusal;
}

void Draft::copyPage(int number) {
    insertPage(content(), page(number), number);
}

void Draft::removePage(int number) {
    if (pageCount() == 1)
        return;
    const Focus stays = number == focus().page  ? Focus{number}
                        : number < focus().page ? Focus{focus().page - 1, focus().step}
                                                : focus();
    look({number});
    commit(without(content(), itemOf("pages", number)), stays);
}

void Draft::movePage(int number, int to) {
    QJsonArray pages = content()["pages"].toArray();
    to = std::clamp(to, 1, pageCount());
    const QJsonValue moved = pages.takeAt(number - 1);
    pages.insert(to - 1, moved);
    look({number});
    commit(withValue(content(), "pages", pages), {to});
}

void Draft::setSkipped(int number, bool skipped) {
    const QString field = pathOf({number, "skip"});
    setContent(skipped ? withValue(content(), field, true) : without(content(), field));
}

void Draft::undo() {
    if (!canUndo())
        return;
    now_ = future_.emplace_back(std::move(past_.back())).before;
    past_.pop_back();
    writing_.reset();
}

void Draft::redo() {
    if (!canRedo())
        return;
    now_ = past_.emplace_back(std::move(future_.back())).after;
    future_.pop_back();
}

} // namespace hanoi::lesson
