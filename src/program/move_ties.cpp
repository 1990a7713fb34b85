#include "program/move_ties.h"

#include "program/blame/evidence.h"
#include "program/blame/role_guesses.h"

namespace hanoi::program {
namespace {

struct Printing {
    int call;
    int act;
    qsizetype begin;
    qsizetype end;
};

void addPrintings(const Recording& recording, int call, std::vector<Printing>& printings) {
    const std::vector<Act>& acts = recording.calls[call].acts;
    for (int at = 0; at < std::ssize(acts); ++at) {
        const qsizetype begin = printings.empty() ? 0 : printings.back().end;
        if (acts[at].callee != kNone)
            addPrintings(recording, acts[at].callee, printings);
        else if (acts[at].printed > begin)
            printings.push_back({call, at, begin, acts[at].printed});
    }
}

// A prompt or a total may share the line, and those are printed further out than the moves.
std::vector<Printing> printingsOn(const Recording& recording, const std::vector<Printing>& all,
                                  qsizetype begin, qsizetype end) {
    std::vector<Printing> found;
    for (auto each = std::ranges::upper_bound(all, begin, {}, &Printing::end);
         each != all.end() && each->begin < end; ++each) {
        const qsizetype from = std::max(begin, each->begin);
        if (!recording.output.mid(from, std::min(end, each->end) - from).trimmed().isEmpty())
            found.push_back(*each);
    }
    const auto depthOf = [&](const Printing& printing) { return recording.depthOf(printing.call); };
    const auto isOutside = [&](const Printing& printing) {
        return std::ranges::all_of(found, [&](const Printing& other) {
            return other.call == printing.call || depthOf(other) > depthOf(printing);
        });
    };
    if (found.empty() || !isOutside(found.front()) ||
        std::ranges::count(found, found.front().call, &Printing::call) == std::ssize(found))
        return found;
    std::erase_if(
        found, [outer = found.front().call](const Printing& each) { return each.call == outer; });
    return found;
}

} // namespace

std::vector<qsizetype> lineStarts(const QByteArray& output) {
    std::vector<qsizetype> starts{0};
    for (qsizetype at = 0; at < output.size(); ++at) {
        const QByteArrayView rest = QByteArrayView(output).sliced(at);
        if (rest[0] == '\n' ||
            (rest[0] == '\r' && !rest.startsWith("\r\n") && !rest.startsWith("\r\r\n")))
            starts.push_back(at + 1);
    }
    starts.push_back(output.size());
    return starts;
}

bool tieMoves(Recording& recording, const std::vector<check::ListedMove>& moves) {
    std::vector<Printing> printings;
    if (!recording.calls.empty())
        addPrintings(recording, 0, printings);
    const std::vector<qsizetype> starts = lineStarts(recording.output);
    bool isClear = true;
    std::vector<Printing> printers;
    for (auto first = moves.begin(); first != moves.end() && first->line < std::ssize(starts);) {
        const int line = first->line;
        const auto last =
            std::ranges::upper_bound(first, moves.end(), line, {}, &check::ListedMove::line);
        const auto sharing = printingsOn(recording, printings, starts[line - 1], starts[line]);
        // One byte more, for a program that begins each line with the end of the one before.
        if (sharing.empty() || starts[line] > recording.tracedOutput + 1)
            break;
        const auto count = last - first;
        isClear = isClear && (std::ssize(sharing) % count == 0 || count % std::ssize(sharing) == 0);
        for (std::ptrdiff_t nth = 1; nth <= count; ++nth)
            printers.push_back(sharing[(nth * std::ssize(sharing) - 1) / count]);
        first = last;
    }
    // From the last, since an act that printed several becomes as many acts.
    for (int move = static_cast<int>(printers.size()) - 1; move >= 0; --move) {
        std::vector<Act>& acts = recording.calls[printers[move].call].acts;
        auto act = acts.begin() + printers[move].act;
        if (act->move != kNone)
            act = acts.insert(act, Act(*act));
        act->move = move;
    }
    return isClear;
}

std::optional<Recording> tiedToCollectors(const Recording& recording, const Outline& outline,
                                          int moves) {
    const std::vector<int> recursive = recursiveFunctions(recording, outline);
    if (recursive.empty())
        return std::nullopt;
    Recording tied = recording;
    // The latest first: its call and its act.
    std::map<int, std::pair<int, int>, std::greater<>> collectors;
    for (int call = 0; call < std::ssize(tied.calls); ++call) {
        Activation& made = tied.calls[call];
        const bool isRecursive = isSameFunction(made, tied.calls[recursive[0]]);
        if (isRecursive &&
            std::ranges::any_of(deedsOf(recording, Promises(tied.calls.size()), call),
                                [](const Deed& deed) { return deed.move != kNone; }))
            return std::nullopt;
        for (int at = 0; at < std::ssize(made.acts); ++at) {
            Act& act = made.acts[at];
            act.move = kNone;
            if (isRecursive && outline.returnsASum(act.line))
                return std::nullopt;
            // What follows a test on its line has been run only if the call ends there.
            const bool hasRun = !outline.isTest(act.line) || at + 1 == std::ssize(made.acts);
            if (isRecursive && hasRun && act.callee == kNone && outline.collects(act.line) &&
                !outline.callsItself(made, act.line))
                collectors[act.time] = {call, at};
        }
    }
    if (collectors.empty() ||
        (std::ssize(collectors) != moves && 2 * std::ssize(collectors) != moves))
        return std::nullopt;
    const bool inPairs = std::ssize(collectors) < moves;
    for (const auto& [time, place] : collectors) {
        std::vector<Act>& acts = tied.calls[place.first].acts;
        const auto act = acts.begin() + place.second;
        act->move = --moves;
        if (inPairs)
            acts.insert(act, Act(*act))->move = --moves;
    }
    return tied;
}

} // namespace hanoi::program
