#include "program/running/native_runner.h"

#include "program/running/gdb_trace.h"
#include "program/running/tools.h"

#include <QRegularExpression>

namespace hanoi::program {
namespace {

// An older gcc misses a semicolon only at the first word of the next line of code.
int lineLackingSemicolon(const QStringList& lines, int line, int column) {
    const QString before = lines.value(line - 1).left(column - 1);
    if (column == 0 || !before.trimmed().isEmpty())
        return line;
    static const QRegularExpression noCode(R"(^\s*(//|/\*|\*(\s|/|$)|#|$))");
    int earlier = line - 1;
    while (earlier > 0 && lines.value(earlier - 1).contains(noCode))
        --earlier;
    return earlier > 0 ? earlier : line;
}

// The first error, with its line if it has one.
Execution refusalIn(const QString& said, const QString& sourceFile, const QString& source) {
    static const QRegularExpression error(
        R"((?:error: |(?=undefined reference|multiple definition|cannot find |cannot open ))(.*))");
    static const QRegularExpression semicolon("^expected (?:',' or )?';' before");
    const QRegularExpressionMatch found = error.match(said);
    // An error in a header comes after the line of hers that led there.
    const QRegularExpression place(QRegularExpression::escape(sourceFile) + R"(:(\d+)[:,](\d*))");
    QRegularExpressionMatch at;
    int line = said.lastIndexOf(place, found.capturedStart(), &at) < 0 ? 0 : at.captured(1).toInt();
    if (line > 0 && found.captured(1).contains(semicolon))
        line = lineLackingSemicolon(source.split(u'\n'), line, at.captured(2).toInt());
    return {.ending = Ending::Refused,
            .line = line,
            .message =
                (found.hasMatch() ? found.captured(1).trimmed() : said.simplified()).left(300)};
}

class NativeRunner final : public Runner {
public:
    explicit NativeRunner(const Source& source)
        : isCpp_(source.dialect == Dialect::Cpp), file_("program." + suffixOf(source.dialect)) {
        static const QRegularExpression voidMain(R"(\bvoid(?=\s+main\s*\())");
        arguments_ = {"-g",
                      "-O0",
                      "-w",
                      "-pipe",
                      "-fmax-errors=1",
                      "-ftabstop=1",
                      "-fdiagnostics-color=never",
                      "-include",
                      "hanoilab_prelude.h",
                      "-isystem",
                      "."};
        QString text = source.text;
        // Visual Studio takes `void main` in C++. Newer versions of gcc refuse older habits of C.
        if (!isCpp_ || text.contains(voidMain))
            arguments_ << "-fpermissive";
        if (isCpp_)
            text.replace(voidMain, "int ");
        if (isCpp_ && text.contains("sync_with_stdio"))
            arguments_ << "-DHANOILAB_OWN_STREAMS";
        if (!source.folder.isEmpty())
            arguments_ << "-iquote" << source.folder;
        arguments_ << file_ << "-o"
                   << "program"
                   << "-lm"
                   << "-Wl,--wrap=sleep,--wrap=usleep,--wrap=nanosleep";
        scratch_.write(file_, text.toUtf8());
        for (const char* header : {"hanoilab_prelude.h", "conio.h", "windows.h"})
            scratch_.bring(header);
        scratch_.bring("windows.h", "Windows.h");
        for (const char* ofVisualStudio : {"stdafx.h", "pch.h"})
            scratch_.write(ofVisualStudio, {});
    }

    Execution run(const QString& input, const Limits& limits, const Progress& progress) override {
        scratch_.write("input", input.toUtf8());
        if (!scratch_.failure().isEmpty())
            return {.ending = Ending::NotRun, .message = scratch_.failure()};
        std::optional<Gdb> gdb;
        const auto startGdb = [&] {
            if (limits.steps > 0)
                gdb.emplace(scratch_, limits);
        };
        if (auto failure = compile(limits, progress, startGdb))
            return *failure;
        if (!gdb)
            return runPlainly(limits, progress);
        if (const QString why = gdb->process().whyNotStarted(); !why.isEmpty())
            return {.ending = Ending::NotRun, .message = why};
        return traceUnderGdb(*gdb, file_, scratch_, limits, progress);
    }

private:
    // Why it did not succeed, if it did not.
    std::optional<Execution> finish(
        const Command& command, const Limits& limits, const Progress& progress,
        const std::function<void()>& meanwhile = [] {}) {
        const Guard guard(scratch_, limits, progress);
        Process process(command);
        if (const QString why = process.whyNotStarted(); !why.isEmpty())
            return Execution{.ending = Ending::NotRun, .message = why};
        meanwhile();
        while (!process.waitForEnd(kGlance)) {
            if (const auto stopped = guard.reasonToStop())
                return Execution{*stopped};
        }
        return process.hasSucceeded() ? std::nullopt : std::optional(Execution{Ending::Crashed});
    }

    std::optional<Execution> compile(const Limits& limits, const Progress& progress,
                                     const std::function<void()>& meanwhile) {
        if (std::exchange(isCompiled_, true)) {
            meanwhile();
            return std::nullopt;
        }
        auto failure = finish({.program = pathOf(isCpp_ ? Tool::Gxx : Tool::Gcc),
                               .arguments = arguments_,
                               .folder = scratch_.path(),
                               .errors = "errors",
                               .megabytes = 2 * limits.megabytes,
                               .environment = {"LC_ALL=C", "TMPDIR=" + scratch_.path()}},
                              {.milliseconds = limits.toolMilliseconds}, progress, meanwhile);
        if (failure && failure->ending == Ending::Crashed)
            return refusalIn(QString::fromUtf8(scratch_.read("errors", 1 << 20)), file_,
                             QString::fromUtf8(scratch_.read(file_, 1 << 20)));
        if (failure && failure->ending == Ending::OutOfTime)
            failure->ending = Ending::Refused;
        return failure;
    }

    Execution runPlainly(const Limits& limits, const Progress& progress) {
        Execution run = finish({.program = scratch_.pathOf("program"),
                                .arguments = {},
                                .folder = scratch_.path(),
                                .input = "input",
                                .output = "output",
                                .megabytes = limits.megabytes},
                               limits, progress)
                            .value_or(Execution());
        // An exit status is no verdict.
        run.ending = run.ending == Ending::Crashed ? Ending::Ended : run.ending;
        run.recording.output = scratch_.output(limits);
        return run;
    }

    bool isCpp_;
    QString file_;
    QStringList arguments_;
    Scratch scratch_;
    bool isCompiled_ = false;
};

} // namespace

std::unique_ptr<Runner> nativeRunner(const Source& source) {
    return std::make_unique<NativeRunner>(source);
}

} // namespace hanoi::program
