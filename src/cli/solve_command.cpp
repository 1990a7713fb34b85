#include "cli/command.h"
#include "cli/output.h"
#include "text/numbers.h"
#include "text/objections.h"

#include <charconv>
#include <limits>

namespace hanoi::cli {
namespace {

// The text of each different move, worded once: a solution repeats a few of them endlessly.
class MoveLines {
public:
    MoveLines(const Problem& problem, bool isShort, Language language)
        : problem_(problem), isShort_(isShort), language_(language),
          lines_((problem.rules->pieceCount() + 1) * kMaxPegs * kMaxPegs) {}

    const std::string& of(Move move) {
        // No piece is numbered 0, which leaves that row for the two rings that move as one.
        std::string& line =
            lines_[((move.paired ? 0 : move.piece) * kMaxPegs + move.from) * kMaxPegs + move.to];
        if (line.empty())
            line = worded(move) + '\n';
        return line;
    }

private:
    std::string worded(Move move) const {
        const Wording wording(problem_.variant);
        if (!isShort_)
            return ". " + wording.words().listed(wording, move).brief(language_).toStdString();
        return problem_.printed(move);
    }

    const Problem& problem_;
    bool isShort_;
    Language language_;
    std::vector<std::string> lines_;
};

int runSolve(const Arguments& arguments, Output& output) {
    const auto problem = resolve(arguments.request());
    if (!problem)
        return refuse(arguments, explain(problem.error()));
    const QString format = arguments.has("format") ? arguments.value("format") : "long";
    if (format != "long" && format != "short")
        return refuse(arguments, badValue("--format", format, Phrase::tr("long or short")));
    const auto limit = readCount(arguments.value("limit"));
    if (arguments.has("limit") && !limit) {
        return refuse(arguments, badValue("--limit", arguments.value("limit"),
                                          Phrase::tr("0 or a larger whole number")));
    }

    const bool isShort = format == "short";
    const RecursionPtr solution = solve(*problem);
    const std::uint64_t last = limit.value_or(solution->moves())
                                   .toBits()
                                   .value_or(std::numeric_limits<std::uint64_t>::max());
    MoveLines lines(*problem, isShort, arguments.language());
    std::uint64_t printed = 0;
    const bool finished = forEachMove(solution->root(), [&](Move move) {
        if (printed == last)
            return false;
        ++printed;
        if (!isShort) {
            std::array<char, 20> digits{};
            const char* end =
                std::to_chars(digits.data(), digits.data() + digits.size(), printed).ptr;
            output.write({digits.data(), end});
        }
        return output.write(lines.of(move));
    });
    if (isShort)
        return 0;
    const Phrase total = plainly(tallyOf(*problem, *solution));
    output.line(finished ? Phrase::tr("Total: %1").with(total)
                         : Phrase::tr("Stopped early. Total: %1").with(total));
    return 0;
}

} // namespace

Command solveCommand() {
    return {"solve",
            {},
            Phrase::tr("print the moves, then the total"),
            {{"limit", "N", Phrase::tr("stop after N moves")},
             {"format", "FORM", Phrase::tr("long, or short for bare moves such as 1 A C")}},
            runSolve};
}

} // namespace hanoi::cli
