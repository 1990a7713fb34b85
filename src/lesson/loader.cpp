#include "lesson/loader.h"

#include "files/encoding.h"
#include "files/whole_file.h"
#include "lesson/pane_reader.h"
#include "lesson/step_reader.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace hanoi::lesson {
namespace {

constexpr int kMostMegabytes = 1;
constexpr int kMostPages = 60;
constexpr int kLongestTitle = 60;
constexpr int kLongestNote = 1000;

Phrase syntaxFault(const QByteArray& text, const QJsonParseError& error) {
    const QByteArray before = text.left(std::max(0, error.offset - 1));
    const qsizetype line = before.count('\n') + before.count('\r') - before.count("\r\n") + 1;
    return Phrase::
        tr("Line %1 is not valid JSON. Look there, and just before it, for a missing or extra comma, quote or bracket, or for a full-width one.")
            .with(static_cast<int>(line));
}

Page readOutline(const Field& field) {
    field.allow(
        {"title", "text", "panes", "steps", "note", "minutes", "optional", "narrate", "link"});
    Page page;
    page.title = field["title"].text(kLongestTitle);
    page.minutes = field["minutes"].exists() ? field["minutes"].integer(1, 60) : 1;
    page.optional = field["optional"].flag();
    return page;
}

Page readPage(const Field& field) {
    Page page = readOutline(field);
    page.note = field["note"].textOrNone(kLongestNote);
    page.narrated = field["narrate"].flag();
    if (field["link"].exists())
        page.link = field["link"].oneOf<Link>(
            {{"build", Link::Build}, {"check", Link::Check}, {"compare", Link::Compare}});
    Beat first;
    first.text = field["text"].textOrNone();
    first.moment = readPanes(field["panes"], page);
    page.beats.push_back(std::move(first));
    const Pane* pane = page.puzzlePane();
    if (page.link == Link::Compare &&
        (pane == nullptr || !pane->problem || !pane->problem->puzzle().comparesMethods))
        field["link"].fail(Phrase::tr("Compare needs a multi-peg board on the page."));
    readSteps(field["steps"], page);
    return page;
}

void checkVersion(const Field& file) {
    const Field version = file["hanoi-lesson"];
    if (!version.exists())
        file.fail(Phrase::tr("It is not a lesson: it has no field \"hanoi-lesson\"."));
    else if (version.number() > kFormatVersion)
        file.fail(Phrase::tr("It was written for a newer Hanoi Lab. This one reads version %1.")
                      .with(kFormatVersion));
    else
        version.integer(1, kFormatVersion);
}

} // namespace

Result<Lesson, Phrase> readLesson(const QByteArray& bytes, Depth depth) {
    const auto text = toUtf8(bytes);
    if (!text)
        return Phrase::tr("It is not a text file.");
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(*text, &error);
    if (error.error != QJsonParseError::NoError)
        return syntaxFault(*text, error);

    Reading reading;
    const Field file(reading, document.object());
    checkVersion(file);
    file.allow({"hanoi-lesson", "title", "audience", "summary", "primary", "pages"});
    Lesson lesson;
    lesson.title = file["title"].text(kLongestTitle);
    lesson.audience = file["audience"].textOrNone(kLongestTitle);
    lesson.summary = file["summary"].textOrNone();
    lesson.primary = file["primary"].flag();
    for (const Field& page : file["pages"].items(1, kMostPages)) {
        ++reading.page;
        if (file.isSound())
            lesson.pages.push_back(depth == Depth::Whole ? readPage(page.asRoot())
                                                         : readOutline(page.asRoot()));
    }
    if (!file.isSound())
        return reading.fault;
    return lesson;
}

Result<Lesson, Phrase> loadLesson(const QString& path, Depth depth) {
    const auto bytes = readWhole(path, kMostMegabytes);
    if (!bytes)
        return bytes.error();
    return readLesson(*bytes, depth);
}

const QStringList& builtInIds() {
    static const QStringList ids{"rules",   "pattern", "recursion", "silver", "gold",
                                 "diamond", "pegs",    "rings",     "gray"};
    return ids;
}

QString builtInPath(const QString& id) {
    return ":/lessons/" + id + ".json";
}

} // namespace hanoi::lesson
