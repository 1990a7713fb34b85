#include "app/launch.h"

#include "lesson/loader.h"
#include "models/modes/check/check_mode.h"
#include "models/modes/lessons/lessons_mode.h"
#include "models/modes/program/program_mode.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QFileInfo>
#include <QRegularExpression>

namespace hanoi {
namespace {

QStringList mainModes() {
    QStringList ids;
    for (const ModeKind& kind : declaredModes()) {
        if (kind.button == ModeKind::Button::Main)
            ids.append(kind.id);
    }
    ids.sort();
    return ids;
}

Phrase modeNames() {
    return mainModes().join(" | ");
}

const std::map<QString, Stride>& stridesByName() {
    static const std::map<QString, Stride> strides{{"call", Stride::In},
                                                   {"line", Stride::Line},
                                                   {"move", Stride::Move},
                                                   {"whole-call", Stride::Over}};
    return strides;
}

Phrase strideNames() {
    QStringList names;
    for (const auto& [name, stride] : stridesByName())
        names.append(name);
    return names.join(" | ");
}

std::optional<QSize> readSize(const QString& text) {
    static const QRegularExpression form("^([0-9]{1,5}) ?[xX×*] ?([0-9]{1,5})$");
    const QRegularExpressionMatch match = form.match(halfWidth(text).trimmed());
    const QSize size(match.captured(1).toInt(), match.captured(2).toInt());
    return size == size.expandedTo({800, 600}).boundedTo({7680, 4320}) ? std::optional(size)
                                                                       : std::nullopt;
}

QString lessonNameOf(const Launch& launch) {
    return launch.lesson.isEmpty() ? QFileInfo(launch.file).absoluteFilePath() : launch.lesson;
}

// The editor also has the pages that are skipped, and opens a lesson that has faults.
Result<int, Phrase> pagesOfLesson(const Launch& launch) {
    if (launch.edit) {
        const auto draft = lesson::Draft::load(lessonNameOf(launch));
        return draft ? Result<int, Phrase>(draft->pageCount()) : draft.error();
    }
    const auto read = lesson::loadLesson(lesson::pathOfLesson(lessonNameOf(launch)));
    return read ? Result<int, Phrase>(static_cast<int>(read->pages.size())) : read.error();
}

Phrase readLessonFlags(const Arguments& arguments, Launch& launch) {
    launch.lesson = arguments.value("lesson");
    if (arguments.has("lesson")) {
        if (!lesson::builtInIds().contains(launch.lesson))
            return badValue("--lesson", launch.lesson, lesson::builtInIds().join(" | "));
        if (!launch.file.isEmpty() || (arguments.has("mode") && launch.mode != "lessons"))
            return Phrase::tr("--lesson goes with neither a file nor another mode.");
    }
    launch.edit = arguments.has("edit");
    if (!arguments.has("page") && !launch.edit)
        return {};
    if (launch.lesson.isEmpty() && launch.file.isEmpty())
        return Phrase::tr("%1 needs --lesson or a lesson file.")
            .with(QString(launch.edit ? "--edit" : "--page"));
    const auto pageCount = pagesOfLesson(launch);
    if (!pageCount)
        return pageCount.error();
    if (!arguments.has("page"))
        return {};
    const int pages = *pageCount;
    const Count page = readCount(arguments.value("page")).value_or(0);
    if (page < 1 || page > pages)
        return badValue("--page", arguments.value("page"), Phrase::tr("from 1 to %1").with(pages));
    launch.lessonPage = page.clamped(1, pages);
    return {};
}

} // namespace

Flags windowFlags() {
    return Flags{
               {"mode", "MODE", Phrase::tr("where to begin: %1").with(modeNames())},
               {"step", "K", Phrase::tr("begin after move K")},
               {"stride", "STRIDE",
                Phrase::tr("how far a step goes in Watch: %1").with(strideNames())},
               {"lesson", "ID",
                Phrase::tr("open a lesson: %1").with(lesson::builtInIds().join(" | "))},
               {"page", "N", Phrase::tr("at this page of the lesson, counted from 1")},
               {"edit", {}, Phrase::tr("open the lesson in the editor")},
               {"present", {}, Phrase::tr("full screen, for projection")},
               {"size", "WxH", Phrase::tr("the window's size")},
               {"screenshot", "FILE.png", Phrase::tr("save a picture of the window and exit")},
           } +
           commonFlags(true);
}

QString windowHelp(Language language) {
    return Phrase::tr("Usage: hanoilab [FILE] [FLAGS]").brief(language) + "\n\n" +
           helpTable(windowFlags(), language);
}

Result<Launch, Phrase> readLaunch(const Arguments& arguments) {
    if (arguments.operands().size() > 1)
        return Phrase::tr("%1 is one argument too many.").with(quoted(arguments.operands().last()));
    const auto task = check::settingFor(arguments.request());
    if (!task)
        return explain(task.error());
    Launch launch{.problem = task->frame,
                  .screenshot = arguments.value("screenshot"),
                  .present = arguments.has("present"),
                  .language = arguments.chosenLanguage()};
    if (arguments.choosesPuzzle())
        launch.task = *task;
    launch.file = arguments.operands().value(0);
    if (!launch.file.isEmpty() && !QFile::exists(launch.file))
        return Phrase::tr("There is no file %1.").with(quoted(launch.file));
    if (!arguments.choosesPuzzle() && !arguments.has("step") && !arguments.has("stride"))
        launch.mode = "lessons";
    if (arguments.has("mode") && !mainModes().contains(arguments.value("mode")))
        return badValue("--mode", arguments.value("mode"), modeNames());
    if (arguments.has("mode"))
        launch.mode = arguments.value("mode");
    if (arguments.has("step")) {
        const Count last = solve(launch.problem)->moves();
        launch.step = readCount(arguments.value("step"));
        if (!launch.step || *launch.step > last)
            return badMoveNumber(arguments.value("step"), last);
    }
    if (arguments.has("stride")) {
        const auto named = stridesByName().find(arguments.value("stride"));
        if (named == stridesByName().end())
            return badValue("--stride", arguments.value("stride"), strideNames());
        launch.stride = named->second;
    }
    if (const Phrase fault = readLessonFlags(arguments, launch); !fault.isEmpty())
        return fault;
    if (arguments.has("size")) {
        launch.size = readSize(arguments.value("size")).value_or(QSize());
        if (!launch.size.isValid())
            return badValue("--size", arguments.value("size"),
                            Phrase::tr("from 800x600 to 7680x4320"));
    }
    if (arguments.has("screenshot") && !launch.screenshot.endsWith(".png", Qt::CaseInsensitive))
        return badValue("--screenshot", launch.screenshot, Phrase::tr("a name that ends in .png"));
    return launch;
}

void carryOut(const Launch& launch, Workspace& workspace) {
    if (launch.language)
        workspace.choices()->overrideLanguage(*launch.language);
    Session& session = workspace.session();
    Modes& modes = *workspace.modes();
    session.setProblem(launch.problem);
    session.replay().setGrain(launch.stride);
    if (launch.step) {
        while (session.tables().isRunning())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        session.replay().seek(*launch.step);
        if (launch.mode == "play")
            session.tryFromHere();
    }
    modes.open(launch.mode);
    if (launch.task)
        modes.made<CheckMode>("check").setTask(*launch.task);
    if (launch.task && (launch.mode == "program" || program::dialectOfFile(launch.file)))
        modes.made<ProgramMode>("program").task()->setSetting(*launch.task);
    const auto lessons = [&]() -> LessonsMode& { return modes.made<LessonsMode>("lessons"); };
    if (launch.edit)
        lessons().edit(lessonNameOf(launch), launch.lessonPage);
    else if (!launch.file.isEmpty())
        workspace.open(launch.file);
    else if (!launch.lesson.isEmpty())
        lessons().openLesson(launch.lesson);
    else if (launch.mode == "lessons")
        lessons().shelf()->readAhead();
    if (launch.lessonPage && !launch.edit)
        lessons().player()->goToPage(*launch.lessonPage - 1);
    workspace.setPresenting(launch.present);
}

} // namespace hanoi
