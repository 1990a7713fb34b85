#include "check/class_summary.h"
#include "check/feedback.h"
#include "check/marks_csv.h"
#include "cli/command.h"
#include "cli/output.h"
#include "files/file_names.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <QJsonArray>
#include <QJsonObject>

namespace hanoi::cli {
namespace {

using namespace check;

QJsonObject jsonOf(const Mark& mark, const Setting& setting, Language language) {
    const QJsonValue null;
    QJsonArray skipped;
    for (const int line : mark.skipped)
        skipped.append(line);
    QJsonObject object{{"file", readableName(mark.file)},
                       {"run", mark.run},
                       {"n", setting.sizeIsGiven ? setting.frame.variant.size : null},
                       {"verdict", idOf(mark.verdict())},
                       {"moves", "0"},
                       {"minimum", null},
                       {"fault", null},
                       {"first_detour", null},
                       {"detours", QJsonArray()},
                       {"diagnosis", QJsonArray()},
                       {"reading", mark.reading.brief(language)},
                       {"skipped", skipped},
                       {"message", mark.feedback.brief(language)}};
    if (!mark.judgement)
        return object;
    const Judgement& result = *mark.judgement;
    object["n"] = result.problem.variant.size;
    object["moves"] = QString::number(result.moves);
    object["minimum"] = decimal(result.minimum.moves);
    object["status"] = result.minimum.standing == Standing::Minimum ? "minimum" : "best-known";
    object["exact"] = result.problem.isExact();
    if (result.fault) {
        object["fault"] = QJsonObject{{"move", QString::number(result.fault->move)},
                                      {"line", result.fault->listed.line},
                                      {"reason", reasonOf(*result.fault)}};
    }
    if (result.detour)
        object["first_detour"] = QString::number(result.detour->move);
    QJsonArray detours;
    for (const Stretch& stretch : result.stretches) {
        const DetourReason& reason = stretch.reason;
        const bool isSure = reason.kind == DetourReason::Kind::Needed;
        detours.append(
            QJsonObject{{"first", QString::number(stretch.first)},
                        {"last", QString::number(stretch.last)},
                        {"extra", decimal(stretch.extra)},
                        {"disc", isSure ? reason.largest.piece : null},
                        {"went", isSure ? QString(pegLetter(reason.largest.to)) : null},
                        {"needed", isSure ? QString(pegLetter(reason.gathering->peg)) : null}});
    }
    object["detours"] = detours;
    if (result.diagnosis) {
        QJsonArray parts;
        for (const ProgramPart part : result.diagnosis->parts())
            parts.append(QString::fromUtf8(idOf(part)));
        object["diagnosis"] = parts;
    }
    return object;
}

Phrase listOfLines(const std::vector<int>& lines) {
    constexpr std::size_t kMostShown = 10;
    std::vector<Phrase> shown;
    for (std::size_t at = 0; at < std::min(lines.size(), kMostShown); ++at)
        shown.emplace_back(lines[at]);
    if (lines.size() > kMostShown)
        shown.push_back(
            Phrase::tr("%1 other lines").with(Count::fromBits(lines.size() - kMostShown)));
    return listOf(shown);
}

void print(const Mark& mark, bool withReading, Output& output) {
    const Phrase indent(QString("  "));
    const Phrase file = readableName(mark.file);
    const Phrase name = mark.runs > 1 ? Phrase::tr("%1, run %2").with(file, mark.run) : file;
    const Phrase heading = Phrase::tr("%1: %2").with(name, nameOf(mark.verdict()));
    output.line(mark.judgement ? Phrase::tr("%1 (%2)").with(
                                     heading, Wording(mark.judgement->problem.variant)
                                                  .size(mark.judgement->problem.variant.size))
                               : heading);
    output.line(indent + mark.feedback);
    if (!withReading || !mark.judgement)
        return;
    output.line(indent + mark.reading);
    if (!mark.skipped.empty())
        output.line(indent + Phrase::tr("There is no move on line(s) %1.", nullptr,
                                        static_cast<int>(mark.skipped.size()))
                                 .with(listOfLines(mark.skipped)));
}

void printSummary(const std::vector<Mark>& marks, int optimal, const Setting& task,
                  Output& output) {
    output.write("\n");
    output.line(Phrase::tr("Optimal: %1 of %2.").with(optimal, static_cast<int>(marks.size())));
    for (const MistakeGroup& group : groupMistakes(marks)) {
        if (group.marks.size() > 1)
            output.line(Phrase::tr("The same mistake %1 times: %2")
                            .with(static_cast<int>(group.marks.size()), group.summary));
    }
    if (const auto likely = likelyTask(marks, task)) {
        const QString flag = likely->goal
                                 ? QString("--goal ") + pegLetter(*likely->goal)
                                 : "--puzzle " + QString::fromUtf8(likely->task.frame.puzzle().id);
        output.line(askAbout(*likely, Wording(task.frame.variant))
                        .then(Phrase::tr("If so, check them again with %1.").with(flag)));
    }
}

Result<Choices, Phrase> choicesOf(const Arguments& arguments, const Setting& setting) {
    Choices choices;
    if (arguments.has("peg-names")) {
        choices.pegNames =
            pegNamesIn(arguments.value("peg-names"), setting).value_or(QStringList());
        if (choices.pegNames.isEmpty())
            return badValue(
                "--peg-names", arguments.value("peg-names"),
                Phrase::tr("%1 different names with commas between them").with(setting.places()));
    }
    return choices;
}

int runCheck(const Arguments& arguments, Output& output) {
    const auto setting = settingFor(arguments.request());
    if (!setting)
        return refuse(arguments, explain(setting.error()));
    const auto choices = choicesOf(arguments, *setting);
    if (!choices)
        return refuse(arguments, choices.error());
    std::vector<HandIn> files = handInsAt(withWildcardsExpanded(arguments.operands().mid(1)));
    if (arguments.has("csv")) {
        const QString csv = arguments.value("csv");
        if (const Phrase objection = objectionToSavingMarks(csv); !objection.isEmpty())
            return refuse(arguments, objection);
        // An empty file that is to hold the marks is no student's.
        std::erase_if(files, [&](const HandIn& file) { return isSameFile(file.path, csv); });
    }
    if (files.empty())
        return refuse(arguments, Phrase::tr("There are no files to check in %1.")
                                     .with(arguments.operands().mid(1).join(", ")));

    Checker checker(*setting);
    std::vector<Mark> marks;
    int optimal = 0;
    const auto take = [&](Mark mark) {
        if (arguments.has("json"))
            output.line(jsonOf(mark, *setting, arguments.language()));
        else
            print(mark, files.size() == 1 || mark.verdict() != Verdict::Optimal, output);
        output.flush();
        optimal += mark.verdict() == Verdict::Optimal ? 1 : 0;
        mark.skipped = {};
        marks.push_back(std::move(mark));
    };
    markFiles(checker, files, take, *choices);
    if (files.size() > 1 && !arguments.has("json"))
        printSummary(marks, optimal, *setting, output);
    if (arguments.has("csv")) {
        if (const Phrase failure = saveCsv(arguments.value("csv"), marks, arguments.language());
            !failure.isEmpty())
            return refuse(arguments, failure);
    }
    return optimal == std::ssize(marks) ? 0 : 1;
}

} // namespace

Command checkCommand() {
    return {"check",
            "PATH…",
            Phrase::tr("judge move lists: files, folders, or - for standard input"),
            {jsonFlag(),
             {"csv", "FILE", Phrase::tr("write the marks as a table for Excel")},
             {"peg-names", "NAMES",
              Phrase::tr("the list's own names for the pegs, in order, as in red,green,blue")}},
            runCheck};
}

} // namespace hanoi::cli
