#include "cli/command.h"
#include "lesson/loader.h"
#include "print/export.h"
#include "print/handout.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <QGuiApplication>

namespace hanoi::cli {
namespace {

Phrase kinds() {
    return Phrase::tr("board, tree, map, steps, worksheet, cutouts, pupil-sheet or lesson-plan");
}

Phrase pegNames() {
    return Phrase::tr("letters (ABC) or circled (①②③)");
}

Phrase codeForms() {
    return Phrase::tr("cpp, python or words");
}

// Drawing text needs a QGuiApplication, which must neither look for a display nor chatter.
Exported exportWithoutDisplay(const std::function<Exported()>& draw) {
#ifdef Q_OS_WIN
    // Here the offscreen platform finds no fonts, and the native one needs no display.
    qputenv("QT_QPA_PLATFORM", "windows");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
    // Not on Windows, whose theme would then have no palette, and crash.
    QGuiApplication::setDesktopSettingsAware(false);
#endif
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_QPA_GENERIC_PLUGINS", "QT_IM_MODULE"})
        qunsetenv(name);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    });
    QByteArray name = QCoreApplication::applicationName().toUtf8();
    std::array<char*, 2> words{name.data(), nullptr};
    int count = 1;
    const QGuiApplication application(count, words.data());
    return draw();
}

int statusOfExport(const Arguments& arguments, const std::function<Exported()>& draw) {
    const Exported exported = exportWithoutDisplay(draw);
    if (exported)
        return 0;
    const int status = refuse(arguments, exported.error().message);
    return exported.error().kind == ExportError::Kind::Refused ? status : 1;
}

int exportLesson(const Arguments& arguments, const QString& kindName, Handout handout) {
    for (const QString& name : arguments.flagNames()) {
        if (!QStringList{"o", "lesson", "code", "lang"}.contains(name)) {
            return refuse(arguments,
                          Phrase::tr("%1 does not take %2: the lesson chooses its own puzzles.")
                              .with(kindName, Flag{name, {}, {}}.spelling()));
        }
    }
    const QString name = arguments.value("lesson");
    if (name.isEmpty()) {
        return refuse(arguments, Phrase::tr("%1 needs --lesson and a lesson's file, or one of: %2.")
                                     .with(kindName, lesson::builtInIds().join(", ")));
    }
    const QString formName = arguments.has("code") ? arguments.value("code") : "cpp";
    const auto form = codeFormNamed(formName);
    if (!form)
        return refuse(arguments, badValue("--code", formName, codeForms()));
    const auto read = lesson::loadLesson(lesson::pathOfLesson(name));
    if (!read)
        return refuse(arguments, Phrase(name.simplified() + ": ") + read.error());
    return statusOfExport(arguments, [&] {
        return exportHandout(arguments.value("o"), handout, *read, {arguments.language(), *form});
    });
}

std::optional<Phrase> clashOfFlags(const Arguments& arguments, ExportKind kind) {
    using enum ExportKind;
    if (arguments.has("lesson") || arguments.has("code"))
        return Phrase::tr("--lesson and --code are only for pupil-sheet and lesson-plan.");
    if (arguments.has("step") && kind != Board && kind != Tree && kind != Map)
        return Phrase::tr("--step is only for board, tree and map.");
    if (arguments.has("primary") && kind != Worksheet)
        return Phrase::tr("--primary is only for worksheet.");
    if (arguments.has("primary") && arguments.value("peg-names") == u"letters")
        return Phrase::tr("The primary worksheet always names its pegs ①②③.");
    if (arguments.has("beads") && (arguments.has("primary") || kind == Cutouts))
        return Phrase::tr("--beads is only for the rings.");
    return std::nullopt;
}

int exportPuzzle(const Arguments& arguments, ExportKind kind) {
    if (const auto clash = clashOfFlags(arguments, kind))
        return refuse(arguments, *clash);
    const QString names = arguments.has("peg-names") ? arguments.value("peg-names") : "letters";
    if (names != u"letters" && names != u"circled")
        return refuse(arguments, badValue("--peg-names", names, pegNames()));
    const auto problem = resolve(arguments.request());
    if (!problem)
        return refuse(arguments, explain(problem.error()));
    const bool isPrimary = arguments.has("primary");
    if ((isPrimary || kind == ExportKind::Cutouts) && problem->variant.size > 0 &&
        (!problem->isWhole() || problem->start == problem->goal))
        return refuse(arguments,
                      Phrase::tr("This sheet needs a whole tower that goes to another peg."));

    Cursor cursor(solve(*problem));
    const QString typed = arguments.has("step") ? arguments.value("step") : "0";
    const auto step = readCount(typed);
    if (!step || !cursor.seek(*step))
        return refuse(arguments, badMoveNumber(typed, cursor.recursion()->moves()));

    const Wording wording(problem->variant,
                          names == u"circled" ? PegNames::Circled : PegNames::Letters);
    const ExportSubject subject{.problem = *problem,
                                .cursor = cursor,
                                .wording = wording,
                                .language = arguments.language(),
                                .ringView =
                                    arguments.has("beads") ? RingView::Beads : RingView::Toy};
    const QString path = arguments.value("o");
    return statusOfExport(arguments, [&] {
        const Exported sheet = exportTo(path, isPrimary ? ExportKind::PrimarySheet : kind, subject);
        return sheet && isPrimary
                   ? exportTo(answersPathFor(path), ExportKind::PrimaryAnswers, subject)
                   : sheet;
    });
}

int runExport(const Arguments& arguments, Output&) {
    const QString name = arguments.operands().last();
    const auto handout = handoutNamed(name);
    const auto kind = exportKindNamed(name);
    // Here the primary worksheet is asked for by a flag.
    if (!handout && (!kind || kind == ExportKind::PrimarySheet))
        return refuse(arguments, badValue("KIND", name, kinds()));
    if (arguments.value("o").isEmpty()) {
        return refuse(arguments,
                      Phrase::tr("export needs -o and the name of a .pdf, .svg or .png file."));
    }
    return handout ? exportLesson(arguments, name, *handout) : exportPuzzle(arguments, *kind);
}

} // namespace

Command exportCommand() {
    return {"export",
            "KIND",
            Phrase::tr("draw %1; also takes --lang both").with(kinds()),
            {{"o", "FILE", Phrase::tr("the .pdf, .svg or .png file to write")},
             {"step", "K", Phrase::tr("the board, the tree or the map after move K")},
             {"peg-names", "NAMES", pegNames()},
             {"beads", {}, Phrase::tr("draw rings as beads")},
             {"primary",
              {},
              Phrase::tr("a primary worksheet, with its answers in NAME-answers beside it")},
             {"lesson", "ID-or-FILE", Phrase::tr("the lesson of a pupil-sheet or a lesson-plan")},
             {"code", "FORM", Phrase::tr("a lesson's listings: %1").with(codeForms())}},
            runExport,
            true};
}

} // namespace hanoi::cli
