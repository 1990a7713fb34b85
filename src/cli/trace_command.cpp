#include "check/sizing.h"
#include "cli/command.h"
#include "cli/output.h"
#include "program/blame_text.h"
#include "program/trial_text.h"
#include "text/objections.h"

#include <QJsonObject>

namespace hanoi::cli {
namespace {

using program::kNone;

// Prints a run's events in their order, for a program or for people.
class EventPrinter {
public:
    EventPrinter(const program::Run& run, bool inJson, Output& output)
        : run_(run), inJson_(inJson), output_(output) {}

    void print() {
        if (!run_.recording.calls.empty())
            printActs(0, 0);
        while (movesPrinted_ < std::ssize(run_.printed))
            printMove(0, 0);
    }

private:
    void say(int depth, const Phrase& words, const QJsonObject& event) {
        if (inJson_)
            output_.line(event);
        else if (!words.isEmpty())
            output_.line(QString(2 * depth, u' ') + words);
    }

    static Phrase atLine(const QString& text, int line) {
        return line == 0 ? text : Phrase::tr("%1  (line %2)").with(text, line);
    }

    void printMove(int depth, int line) {
        const Move move = run_.printed[movesPrinted_++];
        const QString text = move.from < 0 || move.to < 0
                                 ? "?"
                                 : QString::fromStdString(run_.problem.rules->format(move));
        say(depth, atLine(text, line),
            {{"event", "move"}, {"move", text}, {"line", line == 0 ? QJsonValue() : line}});
    }

    void printCall(int number, int depth) {
        const program::Activation& call = run_.recording.calls[number];
        QJsonObject arguments;
        QStringList named;
        for (const program::Given& given : call.given) {
            arguments[given.parameter] = given.text;
            named.append(given.parameter + u'=' + given.text);
        }
        say(depth, atLine(call.function + u'(' + named.join(", ") + u')', call.calledAt),
            {{"event", "call"},
             {"function", call.function},
             {"arguments", arguments},
             {"line", call.calledAt}});
        printActs(number, depth + 1);
        if (call.ended)
            say(depth, {}, {{"event", "return"}});
    }

    void printActs(int call, int depth) {
        for (const program::Act& act : run_.recording.calls[call].acts) {
            if (act.callee != kNone)
                printCall(act.callee, depth);
            else if (act.move != kNone)
                printMove(depth, act.line);
        }
    }

    const program::Run& run_;
    bool inJson_;
    Output& output_;
    int movesPrinted_ = 0;
};

QJsonValue jsonOfCulprit(const program::Trial& trial) {
    const QJsonValue null;
    if (const auto& culprit = trial.run.culprit)
        return QJsonObject{{"part", QString::fromUtf8(idOf(culprit->part))},
                           {"line", culprit->line > 0 ? culprit->line : null}};
    const bool pointsToLine = trial.line > 0 && (trial.ending == program::Ending::Refused ||
                                                 trial.ending == program::Ending::Crashed);
    return pointsToLine ? QJsonObject{{"part", null}, {"line", trial.line}} : null;
}

Phrase messageOf(const program::Trial& trial) {
    const Wording wording(trial.run.problem.variant);
    const Phrase words =
        outcomeOf(trial, wording).then(noteOnSize(trial, wording)).then(noteOnCut(trial));
    const auto& culprit = trial.run.culprit;
    return culprit ? words.then(placeOfCulprit(trial.run)).then(program::ruleOf(culprit->part))
                   : words;
}

int runTrace(const Arguments& arguments, Output& output) {
    const auto setting = check::settingFor(arguments.request());
    if (!setting)
        return refuse(arguments, explain(setting.error()));
    if (const Phrase objection = program::objectionToRunning(setting->frame); !objection.isEmpty())
        return refuse(arguments, objection);
    const auto source = program::readSource(arguments.operands()[1]);
    if (!source)
        return refuse(arguments, source.error());
    program::Trial trial =
        *program::tryProgram(*source, {*setting, arguments.has("input") ? arguments.value("input")
                                                                        : program::kSizeAlone});
    if (trial.tryOtherSize)
        trial.failsAt = trial.tryOtherSize({});
    EventPrinter(trial.run, arguments.has("json"), output).print();
    if (arguments.has("json")) {
        const QJsonValue null;
        output.line(QJsonObject{{"event", "end"},
                                {"verdict", trial.verdict()},
                                {"culprit", jsonOfCulprit(trial)},
                                {"n", trial.run.problem.variant.size},
                                {"given_size", trial.wasGivenSize},
                                {"cut", trial.run.recording.cut != program::Recording::Cut::None},
                                {"fails_at", trial.failsAt ? *trial.failsAt : null},
                                {"error", trial.message.isEmpty() ? null : trial.message},
                                {"message", messageOf(trial).brief(arguments.language())}});
    } else {
        output.line(Phrase::tr("%1: %2").with(nameOfVerdict(trial), messageOf(trial)));
    }
    return trial.run.isRight ? 0 : 1;
}

} // namespace

Command traceCommand() {
    return {
        "trace",
        "FILE",
        Phrase::tr("run a Python, C or C++ program with your own rights, and trace and judge it"),
        {jsonFlag(),
         {"input", "TEXT",
          Phrase::tr("what the program reads, with {n} for the size; the size alone if left out")}},
        runTrace};
}

} // namespace hanoi::cli
