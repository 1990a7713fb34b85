#include "lesson/editing/form.h"

#include "lesson/capacity.h"
#include "lesson/editing/field_path.h"
#include "lesson/pane_reader.h"

#include <QRegularExpression>

namespace hanoi::lesson {
namespace {

struct TextKind {
    const char* shape; // Its field without the numbers.
    Phrase (*name)();
    int longest = kLongestText;
};

Phrase captionName() {
    return Phrase::tr("Caption");
}

Phrase cellName() {
    return Phrase::tr("Cell");
}

constexpr auto kLessonTexts = std::to_array<TextKind>(
    {{"title", [] { return Phrase::tr("The lesson's title"); }, kLongestTitle},
     {"audience", [] { return Phrase::tr("Who it is for"); }, kLongestTitle},
     {"summary", [] { return Phrase::tr("What it is about"); }},
     {"plan.aims", [] { return Phrase::tr("In the plan: an aim"); }},
     {"plan.focus", [] { return Phrase::tr("In the plan: the focus"); }},
     {"plan.difficulty", [] { return Phrase::tr("In the plan: the difficulty"); }},
     {"plan.blackboard", [] { return Phrase::tr("In the plan: a line of the blackboard"); }},
     {"worksheet.found", [] { return Phrase::tr("What pupils should find on their sheet"); }}});

constexpr auto kPageTexts = std::to_array<TextKind>(
    {{"title", [] { return Phrase::tr("The page's title"); }, kLongestTitle},
     {"part", [] { return Phrase::tr("Its part of the class"); }, kLongestTitle},
     {"note", [] { return Phrase::tr("Your note, which the class does not see"); }, kLongestNote},
     {"text", [] { return Phrase::tr("Sentence"); }},
     {"steps.say", [] { return Phrase::tr("Sentence"); }},
     {"steps.ask", [] { return Phrase::tr("Question"); }},
     {"steps.choices.text", [] { return Phrase::tr("Choice", "of a question"); }, kLongestChoice},
     {"steps.choices.why", [] { return Phrase::tr("What the class is told on choosing it"); }},
     {"steps.why", [] { return Phrase::tr("Why the answer is right"); }},
     {"steps.hint", [] { return Phrase::tr("The hint after a wrong answer"); }},
     {"steps.wrong.why", [] { return Phrase::tr("If the class says %1"); }},
     {"panes.caption", captionName, kLongestLabel},
     {"panes.text", [] { return Phrase::tr("The name of the class"); }, kLongestTitle},
     {"panes.claim", [] { return Phrase::tr("The heading above the lines"); }, kLongestLine},
     {"panes.lines", [] { return Phrase::tr("Line", "of a list"); }, kLongestLine},
     {"panes.heading", cellName, kLongestLabel},
     {"panes.heading.hidden", cellName, kLongestLabel},
     {"panes.rows", cellName, kLongestLabel},
     {"panes.rows.hidden", cellName, kLongestLabel},
     {"panes.pictures.caption", captionName, kLongestLabel},
     {"panes.bars.label", [] { return Phrase::tr("The bar's name"); }, kLongestLabel},
     {"panes.bars.text", [] { return Phrase::tr("Its amount in words"); }, kLongestLabel}});

// Each line, and an empty one after them.
QStringList linesOf(const QJsonObject& content, const QString& list) {
    QStringList fields;
    for (int line = 1; line <= std::min(lengthAt(content, list) + 1, kMostPlanLines); ++line)
        fields << itemOf(list, line);
    return fields;
}

struct Outline {
    Form::Kind kind;
    QString subject;
    QStringList fields;
};

Outline ofLesson(const QJsonObject& content) {
    QStringList fields{"title", "audience", "summary"};
    fields << linesOf(content, "plan.aims") << "plan.focus"
           << "plan.difficulty" << linesOf(content, "plan.blackboard");
    if (content.contains("worksheet"))
        fields << "worksheet.found";
    return {Form::Kind::Lesson, {}, fields};
}

Outline ofStep(const QJsonObject& page, const QString& field) {
    using enum Form::Kind;
    const QString step = itemOf("steps", numberIn(field, "steps"));
    if (const int number = numberIn(field, "choices")) {
        const QString choice = itemOf(step + ".choices", number);
        return {Choice, choice, {choice + ".text", choice + ".why"}};
    }
    if (valueAt(page, step + ".ask").isUndefined())
        return {Sentence, step, {step + ".say"}};
    if (keyOf(field) == "ask" || valueAt(page, step + ".answer").isUndefined())
        return {Question, step, {step + ".ask"}};
    QStringList fields{step + ".why", step + ".hint"};
    for (int wrong = 1; wrong <= lengthAt(page, step + ".wrong"); ++wrong)
        fields << itemOf(step + ".wrong", wrong) + ".why";
    return {Answer, step, fields};
}

Outline ofPane(const QJsonObject& page, const QString& field) {
    using enum Form::Kind;
    const QString pane = itemOf("panes", numberIn(field, "panes"));
    if (numberIn(field, "lines") > 0)
        return {Line, field, {field}};
    if (const int number = numberIn(field, "bars")) {
        const QString bar = itemOf(pane + ".bars", number);
        return {Words, bar, {bar + ".label", bar + ".text"}};
    }
    if (numberIn(field, keyOf(field)) > 0 ? field != pane : holderOf(field) != pane)
        return {Words, field, {field}};
    const QString type = valueAt(page, pane + ".type").toString();
    QStringList fields{pane + ".caption"};
    if (type == "title" || type == "list")
        fields.prepend(pane + (type == "title" ? ".text" : ".claim"));
    // The views of a board show no caption.
    if (isViewOfBoard(type) && type != "splits")
        fields.clear();
    return {Pane, pane, fields};
}

} // namespace

Site inEitherLanguage(Site site) {
    if (site.field.endsWith(".en") || site.field.endsWith(".zh"))
        site.field.chop(3);
    return site;
}

std::optional<Entry> entryAt(const QJsonObject& content, const Site& site) {
    static const QRegularExpression number(R"(\[\d+\])");
    const QString shape = QString(site.field).remove(number);
    const auto kinds = site.page > 0 ? std::span<const TextKind>(kPageTexts) : kLessonTexts;
    const auto kind = std::ranges::find(kinds, shape, &TextKind::shape);
    const QString path = pathOf(site);
    const QJsonValue value = valueAt(content, path);
    const bool holdsTexts = value.isArray() || !value["hidden"].isUndefined();
    if (kind == kinds.end() || holdsTexts)
        return std::nullopt;
    Entry entry{site, kind->name(), kind->longest};
    entry.isLiteral =
        shape == "panes.lines" && valueAt(content, holderOf(holderOf(path)) + ".code").toBool();
    entry.hasLines = shape == "note";
    if (shape == "steps.wrong.why") {
        Reading reading;
        entry.name =
            entry.name.with(Field(reading, valueAt(content, holderOf(path) + ".answer")).number());
    }
    return entry;
}

Form formAt(const QJsonObject& content, const Site& site) {
    const QJsonObject page = valueAt(content, pathOf({site.page})).toObject();
    const QString& field = site.field;
    Outline outline{Form::Kind::Words, field, {field}};
    if (site.page == 0)
        outline = ofLesson(content);
    else if (field == "note")
        outline = {Form::Kind::Page, {}, {"note", "title", "part"}};
    else if (numberIn(field, "steps") > 0)
        outline = ofStep(page, field);
    else if (numberIn(field, "panes") > 0)
        outline = ofPane(page, field);
    Form form{outline.kind, {site.page, outline.subject}, {}};
    for (const QString& each : outline.fields) {
        if (const auto entry = entryAt(content, {site.page, each}))
            form.entries.push_back(*entry);
    }
    return form;
}

} // namespace hanoi::lesson
