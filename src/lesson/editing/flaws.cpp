#include "lesson/editing/flaws.h"

#include "lesson/compiler.h"
#include "lesson/editing/field_path.h"
#include "lesson/editing/form.h"
#include "lesson/editing/page_edits.h"
#include "lesson/editing/typed_text.h"
#include "lesson/step_reader.h"

#include <QJsonArray>

namespace hanoi::lesson {
namespace {

QString firstBoardOn(const QJsonObject& page) {
    for (int number = 1; number <= lengthAt(page, "panes"); ++number) {
        if (valueAt(page, itemOf("panes", number) + ".type") == "board")
            return itemOf("panes", number);
    }
    return {};
}

Phrase aboutText(const Entry& entry, const QJsonValue& value) {
    const int over = static_cast<int>(value.toString().size()) - entry.longest;
    const Phrase trouble =
        over > 0 ? Phrase::tr("This is %1 character(s) too long.", nullptr, over).with(over)
        : value.isString() ? Phrase::tr("A figure in it cannot be worked out.")
                           : Phrase::tr("Its words are missing.");
    return Phrase::tr("%1: %2", "a text and its fault").with(entry.name, trouble);
}

Phrase aboutStep(const QString& key) {
    if (key == "try")
        return Phrase::tr(
            "This page tries a move against the rules, but on this board that move no longer is one.");
    if (boardActions().contains(key))
        return Phrase::tr("This page goes on to a move that its board no longer has.");
    if (key == "reveal")
        return Phrase::tr("This page reveals more than it has hidden.");
    return Phrase::tr("One of this page's questions or sentences is incomplete.");
}

Phrase aboutPane(const QJsonObject& page, const Fault& fault, const QString& pane) {
    const QString type = valueAt(page, pane + ".type").toString();
    if (keyOf(fault.site.field) == "image")
        return Phrase::tr("This picture is missing or damaged.");
    // What the compiler says of these names no field.
    if (fault.site.field == pane && (isViewOfBoard(type) || type == "board"))
        return Phrase::tr("A part of this page cannot be shown.").then(fault.cause);
    return Phrase::tr("A part of this page cannot be shown.");
}

void addBlanks(const QJsonObject& page, int number, std::vector<Flaw>& flaws) {
    const auto add = [&](const QString& field, const Phrase& words) {
        const QJsonValue text = valueAt(page, field);
        if (!text.isUndefined() && wordsOf(text).brief(Language::English).trimmed().isEmpty())
            flaws.push_back({Flaw::Kind::Blank, {number, field}, {number, field}, words});
    };
    add("title", Phrase::tr("The page has no title yet."));
    for (int index = 1; index <= lengthAt(page, "steps"); ++index) {
        const QString step = itemOf("steps", index);
        add(step + ".ask", Phrase::tr("The question has no words yet."));
        for (int choice = 1; choice <= lengthAt(page, step + ".choices"); ++choice)
            add(itemOf(step + ".choices", choice) + ".text",
                Phrase::tr("Choice %1 has no words yet.").with(choice));
    }
}

// Nothing of it is left but what names it.
QJsonObject emptied(const QJsonObject& content, int page) {
    if (page == 0)
        return {{"hanoi-lesson", kFormatVersion},
                {"title", textSaying(wordsOf(content["title"]))},
                {"pages", content["pages"]},
                {"images", content["images"].toObject()}};
    const QJsonValue old = content["pages"][page - 1];
    const QJsonObject bare{{"id", old["id"]}, {"title", textSaying(wordsOf(old["title"]))}};
    return withValue(content, pathOf({page}), old == bare ? QJsonObject{{"title", ""}} : bare);
}

QJsonObject withoutThing(const QJsonObject& content, const Site& site, bool keepsPlaces) {
    const QString pagePath = pathOf({site.page});
    const QJsonObject page = valueAt(content, pagePath).toObject();
    const int step = site.page > 0 ? numberIn(site.field, "steps") : 0;
    const int pane = site.page > 0 ? numberIn(site.field, "panes") : 0;
    const QString holder = step > 0   ? itemOf("steps", step)
                           : pane > 0 ? itemOf("panes", pane)
                                      : QString();
    // A key that does not belong may hold any sign, so it is not taken for a path.
    const QString key = site.field.mid(holder.size() + 1);
    QJsonObject thing = valueAt(page, holder).toObject();
    const bool isOwnKey = site.field.startsWith(holder + u'.') && !thing.take(key).isUndefined();
    QJsonObject changed = page;
    if (page.contains(site.field))
        changed.remove(site.field);
    else if (holder.isEmpty())
        changed.remove(site.field.section(u'.', 0, 0).section(u'[', 0, 0));
    else if (isOwnKey && !QStringList{"type", "image", "choices", "answer"}.contains(key))
        changed = withValue(page, holder, thing);
    else if (pane > 0 && keepsPlaces)
        changed = withValue(page, holder,
                            QJsonObject{{"type", "list"},
                                        {"lines", QJsonArray{"?"}},
                                        {"shown", 1},
                                        {"width", valueAt(page, holder + ".width")}});
    else
        changed = pane > 0 ? withoutPane(page, holder) : withValue(page, holder, QJsonObject());
    if (step > 0 && !keepsPlaces && valueAt(changed, holder) == QJsonObject())
        changed = without(changed, holder);
    if (changed == page)
        return emptied(content, site.page);
    return site.page > 0 ? withValue(content, pagePath, changed) : changed;
}

} // namespace

Flaw flawOf(const QJsonObject& content, const Fault& fault) {
    const Site& site = fault.site;
    const QJsonObject page = valueAt(content, pathOf({site.page})).toObject();
    if (site == Site{0, "pages"})
        return {Flaw::Kind::Skipped, site, site, fault.cause};
    if (const auto entry = entryAt(content, inEitherLanguage(site)))
        return {Flaw::Kind::Text, site, entry->site,
                aboutText(*entry, valueAt(content, pathOf(site)))};
    Flaw flaw{Flaw::Kind::Thing,
              site,
              {site.page},
              Phrase::tr("The lesson's file has something here that cannot be used.")};
    if (site.page > 0 && numberIn(site.field, "steps") > 0) {
        flaw.words = aboutStep(keyOf(site.field));
        flaw.spot.field =
            boardActions().contains(keyOf(site.field)) ? firstBoardOn(page) : QString();
    } else if (const int pane = site.page > 0 ? numberIn(site.field, "panes") : 0) {
        flaw.spot.field = itemOf("panes", pane);
        flaw.words = aboutPane(page, fault, flaw.spot.field);
    } else if (site.field == "link") {
        flaw.words = Phrase::tr(
            "This page's button to another part of the program no longer suits its board.");
    }
    return flaw;
}

std::vector<Flaw> flawsIn(const QJsonObject& content) {
    std::vector<Flaw> flaws;
    for (const Fault& fault : faultsIn(content))
        flaws.push_back(flawOf(content, fault));
    for (int number = 1; number <= lengthAt(content, "pages"); ++number) {
        if (const QJsonObject page = content["pages"][number - 1].toObject();
            !page["skip"].toBool())
            addBlanks(page, number, flaws);
    }
    return flaws;
}

QJsonObject mended(const QJsonObject& content, const Site& site, bool keepsPlaces) {
    if (site == Site{0, "pages"})
        return without(content, pathOf({1, "skip"}));
    if (const auto entry = entryAt(content, inEitherLanguage(site))) {
        const QJsonValue value = valueAt(content, pathOf(site));
        TypedText text(value.toString(), Language::English, entry->isLiteral);
        text.shorten(entry->longest);
        // Past a limit of the whole lesson, a sound figure is a fault too.
        const QString plain =
            value == text.source() ? text.shown().remove(u'{').left(entry->longest) : text.source();
        const Site& where = value.isString() ? site : entry->site;
        if (QJsonObject changed = withValue(content, pathOf(where), plain); changed != content)
            return changed;
    }
    return withoutThing(content, site, keepsPlaces);
}

} // namespace hanoi::lesson
