#include "program/running/python_runner.h"

#include "program/running/process.h"
#include "program/running/scratch.h"
#include "program/running/tools.h"

namespace hanoi::program {
namespace {

Ending endingOfError(const QString& message) {
    if (message.startsWith("RecursionError"))
        return Ending::Overflow;
    if (message.startsWith("MemoryError"))
        return Ending::OutOfMemory;
    return message.startsWith("EOFError") ? Ending::WantsInput : Ending::Crashed;
}

// The returns by which an error leaves the program are no part of its run.
void dropUnwinding(QList<QStringList>& events) {
    const auto kindAt = [&](qsizetype at) { return events[at].front(); };
    qsizetype raised = events.size() - 1;
    if (raised < 0 || kindAt(raised) != "crashed")
        return;
    while (raised >= 0 && kindAt(raised) != "raise" && kindAt(raised) != "cut")
        --raised;
    if (raised >= 0)
        events.remove(raised + 1, events.size() - raised - 2);
}

std::vector<Given> givenIn(const QStringList& fields) {
    std::vector<Given> given;
    for (qsizetype at = 0; at + 2 < fields.size(); at += 3)
        given.push_back({fields[at], fields[at + 1], fields[at + 2]});
    return given;
}

Execution executionOf(QList<QStringList> events, QByteArray output) {
    dropUnwinding(events);
    // Without a last event, Python itself has died.
    Execution run{.ending = Ending::Crashed};
    Recorder recorder;
    auto cut = Recording::Cut::None;
    qsizetype earlier = 0;
    for (const QStringList& event : events) {
        const QString& kind = event.front();
        const qsizetype printed = std::min<qsizetype>(event.value(1).toLongLong(), output.size());
        if (cut == Recording::Cut::None)
            recorder.printed(printed);
        if (kind == "call") {
            recorder.call(event.value(2), event.value(3).toInt(), givenIn(event.mid(4)));
        } else if (kind == "line") {
            recorder.line(event.value(2).toInt());
        } else if (kind == "return") {
            recorder.leave();
        } else if (kind == "read") {
            run.readings.push_back(earlier);
            run.promptEnd = printed;
        } else if (kind == "cut") {
            cut = event.value(2) == "depth" ? Recording::Cut::Depth : Recording::Cut::Steps;
        } else if (kind == "ended") {
            run.ending = Ending::Ended;
            while (cut == Recording::Cut::None && recorder.depth() > 0)
                recorder.leave();
        } else if (kind == "refused" || kind == "crashed") {
            run.line = event.value(2).toInt();
            run.message = event.value(3);
            run.ending = kind == "refused" ? Ending::Refused : endingOfError(run.message);
        }
        earlier = printed;
    }
    run.recording = recorder.finish(std::move(output), cut);
    return run;
}

class PythonRunner final : public Runner {
public:
    explicit PythonRunner(const Source& source) : folder_(source.folder) {
        scratch_.write("program.py", source.text.toUtf8());
        scratch_.bring("hanoilab_trace.py");
    }

    Execution run(const QString& input, const Limits& limits, const Progress& progress) override {
        scratch_.write("input", input.toUtf8());
        scratch_.write("events", {});
        if (!scratch_.failure().isEmpty())
            return {.ending = Ending::NotRun, .message = scratch_.failure()};
        QStringList arguments{"-B",
                              "-X",
                              "utf8",
                              "hanoilab_trace.py",
                              QString::number(limits.steps),
                              QString::number(limits.depth)};
        if (!folder_.isEmpty())
            arguments.append(folder_);
        const Guard guard(scratch_, limits, progress);
        std::optional<Ending> stopped;
        {
            Process python({.program = pathOf(Tool::Python),
                            .arguments = arguments,
                            .folder = scratch_.path(),
                            .input = "input",
                            .output = "output",
                            .errors = "errors",
                            .megabytes = limits.megabytes,
                            .environment = {"PYTHONIOENCODING=utf-8"}});
            if (const QString why = python.whyNotStarted(); !why.isEmpty())
                return {.ending = Ending::NotRun, .message = why};
            while (!python.waitForEnd(kGlance) && !(stopped = guard.reasonToStop())) {}
        }
        if (!stopped && guard.reasonToStop() == Ending::PrintsTooMuch)
            stopped = Ending::PrintsTooMuch;
        constexpr qint64 kMostEventBytes = 32 << 20;
        QList<QStringList> events;
        for (const QString& line : QString::fromUtf8(scratch_.read("events", kMostEventBytes))
                                       .split(u'\n', Qt::SkipEmptyParts))
            events.append(line.split(u'\t'));
        if (events.isEmpty() && !stopped)
            return {.ending = Ending::NotRun,
                    .message = QString::fromUtf8(scratch_.read("errors", 300)).simplified()};
        Execution run = executionOf(std::move(events), scratch_.output(limits));
        run.ending = stopped.value_or(run.ending);
        return run;
    }

private:
    QString folder_;
    Scratch scratch_;
};

} // namespace

std::unique_ptr<Runner> pythonRunner(const Source& source) {
    return std::make_unique<PythonRunner>(source);
}

} // namespace hanoi::program
