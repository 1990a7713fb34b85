#include "cli/command.h"
#include "print/export.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <QGuiApplication>

namespace hanoi::cli {
namespace {

Phrase kinds() {
    return Phrase::tr("board, tree, map, steps or worksheet");
}

Phrase pegNames() {
    return Phrase::tr("letters (ABC) or circled (①②③)");
}

// Drawing text needs a QGuiApplication, which must neither look for a display nor chatter.
Exported exportWithoutDisplay(const QString& path, ExportKind kind, const ExportSubject& subject) {
#ifdef Q_OS_WIN
    // Here the offscreen platform finds no fonts, and the native one needs no display.
    qputenv("QT_QPA_PLATFORM", "windows");
#else
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_QPA_GENERIC_PLUGINS", "QT_IM_MODULE"})
        qunsetenv(name);
    QGuiApplication::setDesktopSettingsAware(false);
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg)
            std::fprintf(stderr, "%s\n", qUtf8Printable(message));
    });
    QByteArray name = QCoreApplication::applicationName().toUtf8();
    std::array<char*, 2> words{name.data(), nullptr};
    int count = 1;
    const QGuiApplication application(count, words.data());
    return exportTo(path, kind, subject);
}

int runExport(const Arguments& arguments, Output&) {
    const QString kindName = arguments.operands().last();
    const auto kind = exportKindNamed(kindName);
    if (!kind)
        return refuse(arguments, badValue("KIND", kindName, kinds()));
    if (arguments.value("o").isEmpty()) {
        return refuse(arguments,
                      Phrase::tr("export needs -o and the name of a .pdf, .svg or .png file."));
    }
    if (arguments.has("step") && (kind == ExportKind::Steps || kind == ExportKind::Worksheet))
        return refuse(arguments, Phrase::tr("--step is only for board, tree and map."));
    const QString names = arguments.has("peg-names") ? arguments.value("peg-names") : "letters";
    if (names != u"letters" && names != u"circled")
        return refuse(arguments, badValue("--peg-names", names, pegNames()));
    const auto problem = resolve(arguments.request());
    if (!problem)
        return refuse(arguments, explain(problem.error()));

    Cursor cursor(solve(*problem));
    const QString typed = arguments.has("step") ? arguments.value("step") : "0";
    const auto step = readCount(typed);
    if (!step || !cursor.seek(*step))
        return refuse(arguments, badMoveNumber(typed, cursor.recursion()->moves()));

    const Wording wording(problem->variant,
                          names == u"circled" ? PegNames::Circled : PegNames::Letters);
    const Exported exported = exportWithoutDisplay(
        arguments.value("o"), *kind,
        {.problem = *problem,
         .cursor = cursor,
         .wording = wording,
         .language = arguments.language(),
         .ringView = arguments.has("beads") ? RingView::Beads : RingView::Toy});
    if (exported)
        return 0;
    const int status = refuse(arguments, exported.error().message);
    return exported.error().kind == ExportError::Kind::Refused ? status : 1;
}

} // namespace

Command exportCommand() {
    return {"export",
            "KIND",
            Phrase::tr("draw %1; also takes --lang both").with(kinds()),
            {{"o", "FILE", Phrase::tr("the .pdf, .svg or .png file to write")},
             {"step", "K", Phrase::tr("the board, the tree or the map after move K")},
             {"peg-names", "NAMES", pegNames()},
             {"beads", {}, Phrase::tr("draw rings as beads")}},
            runExport,
            true};
}

} // namespace hanoi::cli
