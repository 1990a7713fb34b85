#include "program/running/gdb_trace.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <map>
#include <set>

namespace hanoi::program {
namespace {

#ifdef Q_OS_WIN
// No shell stands between gdb and the program, so hanoilab_prelude.h opens its streams.
constexpr auto kRedirection = "-gdb-set new-console off";
#else
constexpr auto kRedirection = "-exec-arguments <&3 >output 2>errors";
#endif

// A line has a breakpoint on each of its statements, so that several on one line are told apart.
// A function's first is on its prologue, before its arguments have their values.
class GdbTrace {
public:
    GdbTrace(Gdb& gdb, QString sourceFile, const Scratch& scratch, const Limits& limits,
             const Progress& progress)
        : gdb_(gdb), sourceFile_(std::move(sourceFile)), scratch_(scratch), limits_(limits),
          guard_(scratch, limits, progress) {
        gdb.obey([this] { return guard_.reasonToStop(steps_); });
    }

    Execution run() {
        QString stop = start();
        for (; fieldOf(stop, "reason") == "breakpoint-hit"; stop = gdb_.resume("-exec-continue"))
            atBreakpoint(stop);
        if (cut_ == Recording::Cut::None)
            recorder_.printed(std::min<qsizetype>(scratch_.printed(), mostOutput()));
        noteReading();
        conclude(stop);
        run_.metEndOfInput = QFile::exists(scratch_.pathOf("end-of-input"));
        run_.recording = recorder_.finish(scratch_.output(limits_), cut_);
        return std::move(run_);
    }

private:
    struct Level {
        int depth;
        quint64 address;
        bool hasArguments = false;
        bool returnIsWatched = false;
    };

    qsizetype mostOutput() const { return qsizetype{limits_.outputMegabytes} << 20; }

    QString start() {
        guard_.restart(limits_.toolMilliseconds);
        // Reading the symbols of the libraries, or the loader's debugging file, would take longer
        // than all the rest.
        gdb_.ask({"-gdb-set auto-solib-add off", "-gdb-set debug-file-directory",
                  "-gdb-set auto-load python-scripts off", "-gdb-set breakpoint always-inserted on",
                  "-gdb-set print frame-arguments none", "-gdb-set print static-members off",
                  "-gdb-set print elements 40", "-gdb-set print max-depth 4",
                  "-gdb-set print null-stop on", "-gdb-set print frame-info location",
                  "-gdb-set charset UTF-8", "-file-exec-and-symbols program", kRedirection,
                  "-break-insert -t main"});
        QString stop = gdb_.resume("-exec-run");
        if (fieldOf(stop, "reason") != "breakpoint-hit")
            return stop;
        const QString table = gdb_.ask({"-symbol-list-lines " + sourceFile_.toUtf8()});
        const QStringList addresses = fieldsOf(table, "pc");
        const QStringList lines = fieldsOf(table, "line");
        QByteArrayList commands;
        for (qsizetype at = 0; at < std::min(addresses.size(), lines.size()); ++at) {
            if (lines[at] != "0" && isNewPlace(addresses[at]))
                commands.append("-break-insert *" + addresses[at].toUtf8());
        }
        if (!commands.isEmpty())
            gdb_.ask(commands);
        return stop;
    }

    bool isNewPlace(const QString& address) {
        return places_.insert(address.toULongLong(nullptr, 0)).second;
    }

    // gdb's table leaves out some statements of a crowded line, whose output would pass for the
    // callee's.
    void watchReturn() {
        const QString caller = gdb_.ask({"-stack-list-frames --no-frame-filters 1 1"});
        if (!isHers(caller))
            return;
        const QString address = fieldOf(caller, "addr");
        levels_.back().returnIsWatched = true;
        changesDepth_[address.toULongLong(nullptr, 0)] = true;
        if (isNewPlace(address))
            gdb_.ask({"-break-insert *" + address.toUtf8()});
    }

    // Most stops are at a place that no call and no return has ever led to, and need no question.
    int depthAtStop() {
        const auto [place, isFirstVisit] = changesDepth_.try_emplace(latestAddress_, false);
        if (!isFirstVisit && !place->second && levels_.back().returnIsWatched)
            return levels_.back().depth;
        const int depth = fieldOf(gdb_.ask({"-stack-info-depth"}), "depth").toInt();
        place->second = place->second || levels_.empty() || depth != levels_.back().depth;
        return depth;
    }

    bool isHers(const QString& frame) const {
        return QFileInfo(fieldOf(frame, "file")).fileName() == sourceFile_;
    }

    void noteReading() {
        if (run_.readings.empty() && gdb_.process().hasReadInput()) {
            run_.readings.push_back(printedAtStop_);
            run_.promptEnd = printedAtStop_;
            readingAddress_ = latestAddress_;
        }
    }

    void atBreakpoint(const QString& stop) {
        guard_.restart(limits_.milliseconds);
        noteReading();
        printedAtStop_ = std::min<qsizetype>(scratch_.printed(), mostOutput());
        latestAddress_ = fieldOf(stop, "addr").toULongLong(nullptr, 0);
        if (latestAddress_ == readingAddress_ && run_.readings.size() < kMostReadings)
            run_.readings.push_back(printedAtStop_);
        if (cut_ == Recording::Cut::None)
            record(stop);
        else if (run_.readings.size() == kMostReadings)
            gdb_.ask({"-break-delete"});
    }

    void record(const QString& stop) {
        recorder_.printed(printedAtStop_);
        if (tracing_.hasExpired())
            return cutOff(Recording::Cut::Steps);
        const int depth = depthAtStop();
        const int line = fieldOf(stop, "line").toInt();
        const bool begins = entries_.contains(latestAddress_);
        for (; levels_.size() > 1 && levels_.back().depth >= depth + (begins ? 0 : 1);
             levels_.pop_back())
            recorder_.leave();
        if (levels_.empty() || depth > levels_.back().depth) {
            if (std::ssize(levels_) > limits_.depth)
                return cutOff(Recording::Cut::Depth);
            recorder_.call(plainFunctionName(fieldOf(stop, "func")), line);
            // The stop in main is already past its prologue.
            levels_.push_back({depth, latestAddress_, levels_.empty()});
            if (levels_.size() > 1) {
                entries_.insert(latestAddress_);
                return watchReturn();
            }
        }
        Level& level = levels_.back();
        if (!std::exchange(level.hasArguments, true))
            readArguments();
        const bool goesRound = latestAddress_ <= std::exchange(level.address, latestAddress_);
        if (line == recorder_.currentLine() && !goesRound)
            return;
        if (++steps_ > limits_.steps)
            return cutOff(Recording::Cut::Steps);
        recorder_.line(line);
    }

    void readArguments() {
        const QString list = gdb_.ask({"-stack-list-arguments --no-frame-filters 1 0 0"});
        const QStringList names = fieldsOf(list, "name");
        const QStringList values = fieldsOf(list, "value");
        for (qsizetype at = 0; at < std::min(names.size(), values.size()); ++at) {
            if (names[at] != "this" && !names[at].startsWith("__") && !names[at].contains(u'@'))
                recorder_.top().given.push_back(givenByGdb(names[at], values[at]));
        }
    }

    // The line that reads stays watched, to see whether the program keeps asking for more.
    void cutOff(Recording::Cut cut) {
        cut_ = cut;
        QByteArrayList commands{"-break-delete"};
        if (readingAddress_ != 0)
            commands.append("-break-insert *" + QByteArray::number(readingAddress_));
        gdb_.ask(commands);
    }

    void conclude(const QString& stop) {
        const QString reason = fieldOf(stop, "reason");
        if (gdb_.stopped() || scratch_.printed() > mostOutput()) {
            run_.ending = gdb_.stopped().value_or(Ending::PrintsTooMuch);
        } else if (reason == "signal-received" || reason == "exited-signalled") {
            explainSignal(fieldOf(stop, "signal-name"));
        } else if (!reason.startsWith("exited") || levels_.empty()) {
            run_.ending = Ending::NotRun;
            run_.message = fieldOf(stop, "msg");
        } else {
            while (cut_ == Recording::Cut::None && recorder_.depth() > 0)
                recorder_.leave();
        }
        const bool wasStopped =
            run_.ending == Ending::OutOfTime || run_.ending == Ending::PrintsTooMuch;
        if (wasStopped && run_.readings.size() == kMostReadings)
            run_.ending = Ending::WantsInput;
    }

    void explainSignal(const QString& signal) {
        constexpr int kOverflowingDepth = 300;
        guard_.restart(limits_.toolMilliseconds);
        // Without the libraries' tables, gdb cannot find its way back to the student's frames.
        const QString frames = gdb_.ask(
            {"-interpreter-exec console sharedlibrary",
             "-stack-list-frames --no-frame-filters 0 " + QByteArray::number(kOverflowingDepth)});
        const QStringList stack = frames.split("frame={");
        for (const QString& frame : stack) {
            if (run_.line == 0 && isHers(frame))
                run_.line = fieldOf(frame, "line").toInt();
        }
        // It may not even so, from within Windows's own. Her last stop was then the line.
        if (run_.line == 0 && cut_ == Recording::Cut::None && recorder_.depth() > 0)
            run_.line = recorder_.currentLine();
        const QString said = QString::fromUtf8(scratch_.read("errors", 2000));
        run_.message =
            signal == "SIGABRT" ? (signal + ": " + said.right(300)).simplified() : signal;
        run_.ending = stack.size() > kOverflowingDepth ? Ending::Overflow
                      : said.contains("bad_alloc")     ? Ending::OutOfMemory
                                                       : Ending::Crashed;
    }

    static constexpr std::size_t kMostReadings = 20;

    Gdb& gdb_;
    QString sourceFile_;
    const Scratch& scratch_;
    const Limits& limits_;
    Guard guard_;
    QDeadlineTimer tracing_{limits_.traceMilliseconds};
    Execution run_;
    Recorder recorder_;
    Recording::Cut cut_ = Recording::Cut::None;
    std::vector<Level> levels_;
    std::set<quint64> places_;  // That have a breakpoint.
    std::set<quint64> entries_; // Those at which a function begins.
    std::map<quint64, bool> changesDepth_;
    int steps_ = 0;
    qsizetype printedAtStop_ = 0;
    quint64 latestAddress_ = 0;
    quint64 readingAddress_ = 0;
};

} // namespace

Execution traceUnderGdb(Gdb& gdb, const QString& sourceFile, const Scratch& scratch,
                        const Limits& limits, const Progress& progress) {
    return GdbTrace(gdb, sourceFile, scratch, limits, progress).run();
}

} // namespace hanoi::program
