#pragma once

#include <QString>
#include <vector>

namespace hanoi::program {

inline constexpr int kNone = -1;

struct Given {
    QString parameter;
    QString text;          // As the student would write it.
    QString identity = {}; // Which list or object it is. Empty for a plain value.
};

// One line that a call runs, with the one call or the one move that it makes, if any.
struct Act {
    int line = 0;
    int time = 0;          // Acts, and the ends of calls, are numbered in the order of the run.
    qsizetype printed = 0; // The bytes of output after it, or before the call that it makes.
    int callee = kNone;
    int move = kNone;
};

// One call of one of the student's functions.
struct Activation {
    QString function;
    int head = 0; // The line on which the function begins.
    std::vector<Given> given = {};
    int caller = kNone;
    int calledAt = 0; // A line.
    int began = 0;
    std::optional<int> ended = {};
    qsizetype printedBefore = 0;
    std::vector<Act> acts = {};
};

// What a program did, as far as it was traced.
struct Recording {
    enum class Cut { None, Steps, Depth };

    std::vector<Activation> calls; // In the order in which they began. The first is `main`.
    QByteArray output;             // All of it, also past the cut.
    Cut cut = Cut::None;
    qsizetype tracedOutput = 0;

    int steps() const;
    int depthOf(int call) const;
    // The index of the act that made this call, among its caller's.
    int actOf(int call) const;
    qsizetype printedAfter(int call) const;
    // Puts a line break after so many bytes of the output.
    void breakLineAt(qsizetype printed);
    // Forgets the output past so many bytes, and all from the act that began to print it.
    void endAfter(qsizetype printed);
};

// Builds a recording from the events of a run, in their order.
class Recorder {
public:
    // What has been printed since the last event belongs to the line that is running.
    void printed(qsizetype bytes);
    void call(const QString& function, int head, std::vector<Given> given = {});
    void line(int number);
    void leave();

    int depth() const { return static_cast<int>(open_.size()); }
    Activation& top() { return recording_.calls[open_.back()]; }
    // The line that the top call is at, or 0.
    int currentLine();
    Recording finish(QByteArray output, Recording::Cut cut);

private:
    Act& freshAct();

    Recording recording_;
    std::vector<int> open_;
    int time_ = 0;
};

} // namespace hanoi::program
