#pragma once

#include "program/recording.h"
#include "program/source.h"

namespace hanoi::program {

// What a glance at the source tells without parsing it. It only helps to choose among the lines
// that a run has pointed to. Lines count from 1, and one that does not exist is empty.
class Outline {
public:
    Outline() = default;
    explicit Outline(const Source& source);

    // Without its comments, and with nothing between its quotes.
    QString code(int line) const { return lines_.value(line - 1); }
    bool mentions(int line, const QString& name) const;
    bool isTest(int line) const;
    // The line that names the function, which a debugger places at its brace.
    int headOf(const Activation& call) const;
    bool callsItself(const Activation& call, int line) const;
    // Whether it adds to a list, as a program does that prints its moves only at the end.
    bool collects(int line) const;
    // Whether it returns lists joined, which may put what was collected in another order.
    bool returnsASum(int line) const;
    // Whether it adds to a count, or returns one that is not 0.
    bool counts(int line) const;
    // How often the function's body calls it.
    int selfCalls(const Activation& call) const;
    // The other lines of the function that set a variable which this line hands to a call.
    std::vector<int> settersFor(const Activation& call, int line) const;

private:
    int endOfBody(int head) const;

    QStringList lines_;
    bool indentsBlocks_ = false;
};

} // namespace hanoi::program
