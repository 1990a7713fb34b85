#include "lesson/compiler.h"

#include "lesson/loader.h"
#include "lesson/pane_reader.h"
#include "lesson/step_reader.h"

namespace hanoi::lesson {
namespace {

Page readOutline(const Field& field) {
    field.allow(
        {"title", "text", "panes", "steps", "note", "minutes", "optional", "narrate", "link"},
        {"id", "was", "part", "sheet", "code", "skip"});
    Page page;
    page.title = field["title"].text(kLongestTitle);
    page.minutes = field["minutes"].exists() ? field["minutes"].integer(1, kMostMinutes) : 1;
    page.optional = field["optional"].flag();
    page.id = field["id"].exists() ? field["id"].word() : QString("#%1").arg(field.site().page);
    for (const Field& number : field["was"].items(0, kMostPages))
        page.was.push_back(number.integer(1, kMostPages));
    return page;
}

Link readLink(const Field& field) {
    QList<std::pair<QString, Link>> links{
        {"build", Link::Build}, {"check", Link::Check}, {"compare", Link::Compare}};
    if (field.reading().version > 1)
        links.append(
            {{"guide", Link::Guide}, {"levels", Link::Levels}, {"program", Link::Program}});
    return field.exists() ? field.oneOf(links) : Link::None;
}

Page readPage(const Field& field) {
    Page page = readOutline(field);
    page.note = field["note"].textOrNone(kLongestNote);
    page.part = field["part"].textOrNone(kLongestTitle);
    page.onSheet = !field["sheet"].exists() || field["sheet"].flag();
    if (field["code"].exists())
        page.codeForm = field["code"].oneOf(codeFormNames());
    page.narrated = field["narrate"].flag();
    page.link = readLink(field["link"]);
    Beat first;
    first.text = field["text"].formulaOrNone();
    const PanesRead panes = readPanes(field["panes"], page);
    first.moment = panes.start;
    page.beats.push_back(std::move(first));
    const Pane* pane = page.puzzlePane();
    if (page.link == Link::Compare && panes.boardsAreKnown &&
        (pane == nullptr || !pane->problem || !pane->problem->puzzle().comparesMethods))
        field["link"].fail(Phrase::tr("Compare needs a multi-peg board on the page."));
    readSteps(field["steps"], page, panes);
    return page;
}

int readVersion(const Field& file) {
    const Field version = file["hanoi-lesson"];
    if (!version.exists())
        file.fail(Phrase::tr("It is not a lesson: it has no field \"hanoi-lesson\"."));
    else if (version.number() > kFormatVersion)
        file.fail(Phrase::tr("It was written for a newer Hanoi Lab. This one reads version %1.")
                      .with(kFormatVersion));
    const int number = version.integer(1, kFormatVersion);
    return version.isSound() ? number : kFormatVersion;
}

std::vector<Phrase> readTexts(const Field& list) {
    std::vector<Phrase> texts;
    for (const Field& line : list.items(0, kMostPlanLines))
        texts.push_back(line.formula());
    return texts;
}

Plan readPlan(const Field& field) {
    if (field.exists())
        field.allow({"aims", "focus", "difficulty", "blackboard"});
    return {readTexts(field["aims"]), field["focus"].formulaOrNone(),
            field["difficulty"].formulaOrNone(), readTexts(field["blackboard"])};
}

std::optional<Worksheet> readWorksheet(const Field& field) {
    constexpr int kLargestTry = 4;
    constexpr int kMostSizes = 8;
    if (!field.exists())
        return std::nullopt;
    field.allow({"tries", "table", "found"});
    Worksheet sheet;
    for (const Field& size : field["tries"].items(0, 3))
        sheet.tries.push_back(size.integer(1, kLargestTry));
    for (const Field& size : field["table"].items(1, kMostSizes))
        sheet.table.push_back(size.integer(1, 10));
    sheet.found = field["found"].formulaOrNone();
    return sheet;
}

Lesson readCover(const Field& file) {
    file.allow({"hanoi-lesson", "title", "audience", "summary", "primary", "pages"},
               {"next", "plan", "worksheet", "cover", "images"});
    Lesson lesson;
    lesson.title = file["title"].text(kLongestTitle);
    lesson.audience = file["audience"].textOrNone(kLongestTitle);
    lesson.summary = file["summary"].textOrNone();
    lesson.primary = file["primary"].flag();
    if (file["cover"].exists())
        lesson.cover = file["cover"].wordAmong(pictureNames());
    if (file["images"].exists() && !file["images"].isObject())
        file["images"].allow({});
    if (file["next"].exists())
        lesson.next = file["next"].wordAmong(builtInIds());
    return lesson;
}

Field begin(Reading& reading, const QJsonObject& content) {
    Field file(reading, content);
    reading.version = readVersion(file);
    reading.images = content["images"].toObject();
    return file;
}

Lesson readFile(const Field& file, Depth depth) {
    Lesson lesson = readCover(file);
    if (depth == Depth::Whole) {
        lesson.plan = readPlan(file["plan"]);
        lesson.worksheet = readWorksheet(file["worksheet"]);
    }
    QStringList ids;
    for (const Field& item : file["pages"].items(1, kMostPages)) {
        const Field field = item.asPage(static_cast<int>(ids.size()) + 1);
        const bool isSkipped = file.reading().version > 1 && field["skip"].flag();
        Page page = depth == Depth::Whole && !isSkipped ? readPage(field) : readOutline(field);
        if (ids.contains(page.id))
            field["id"].fail(Phrase::tr("An earlier page has the same id."));
        ids.append(page.id);
        if (!isSkipped)
            lesson.pages.push_back(std::move(page));
    }
    if (lesson.pages.empty())
        file["pages"].fail(Phrase::tr("Every page is skipped, so there is nothing to teach."));
    return lesson;
}

} // namespace

std::vector<Fault> faultsIn(const QJsonObject& content) {
    Reading reading;
    reading.decodesImages = false;
    readFile(begin(reading, content), Depth::Whole);
    return std::move(reading.faults);
}

CompiledPage compilePage(const QJsonObject& content, int number) {
    Reading reading;
    begin(reading, content);
    Page page = readPage(Field(reading, content["pages"][number - 1], {number}));
    return {std::move(page), std::move(reading.faults)};
}

Compiled compile(const Document& document, Depth depth) {
    Reading reading;
    const Field file = begin(reading, document.content());
    const std::vector<Fault> repeated = depth == Depth::Whole && file.isSound()
                                            ? document.repeatedKeys(Reading::kMostFaults)
                                            : std::vector<Fault>();
    Lesson lesson = readFile(file, depth);
    Compiled compiled{{}, std::move(reading.faults), {}};
    if (!document.encodingNotice().isEmpty())
        compiled.warnings.push_back({{}, document.encodingNotice()});
    std::ranges::copy(
        repeated, std::back_inserter(reading.version == 1 ? compiled.warnings : compiled.faults));
    std::ranges::stable_sort(compiled.faults, {},
                             [](const Fault& fault) { return fault.site.page; });
    if (compiled.faults.empty())
        compiled.lesson = std::move(lesson);
    return compiled;
}

} // namespace hanoi::lesson
