#include "check/reading/readers.h"

namespace hanoi::check {
namespace {

constexpr int kLinesSearched = 50;

int numberIn(Tokens line, const Pattern& pattern) {
    const auto groups = pattern.find(line);
    return groups.empty() ? 0 : groups[1][0].value;
}

struct Statements {
    std::set<int> sizes;
    std::set<int> totals;
    std::set<int> starts;
    std::set<int> goals;
    bool hasProse = false;
};

// What is said before a run, or after the last.
Statements statementsBefore(std::size_t next, const Reading& reading, const Input& in) {
    // A line's last number answers it, unless it ends a range or a list.
    static const Pattern answer(
        "(?: (?:Colon|Close) Arrow? | ^ (?:(?!Number|Limit|From|To|BackArrow) .)* ) (Number) $");
    static const Pattern asksSize(
        "^ (?: (?=.* Prompt) (?!.* (?:Peg|Summary)) | (?=.* Prompt | (?!.* (?:Step|Moves))) .* (?:Disc|Discs) )");
    static const Pattern asksTotal("^ (?!.* Prompt) .* (?:Step|Moves)");
    static const Pattern total("(?<!Ordinal) (Number) (?:Step|Moves) (?! Colon Number)");
    // Both ends on one line, or one of them after its caption.
    static const Pattern ends(
        "^ (?| (?: .* Prompt .*? Colon )? (?!.* Prompt) (?| .* From (?:Mark|Peg)* (Value) | .*? (Name) ) .*? "
        "(?:To|Arrow) (?:Mark|Peg)* (Value) | "
        "(?:(?!Value|Link) .)* (?| From Peg? Colon (Value) () | () To Peg? Colon (Value) ) $ )");
    static const Pattern prose("^ (?!.* (?: Prompt | Colon Number $ )) .* Word");
    const auto& runs = reading.runs;
    const MoveList& run = runs[std::min(next, runs.size() - 1)];
    const int begin = next > 0 ? runs[next - 1].moves.back().line + 1 : 1;
    const int end = next < runs.size() ? run.moves[0].line : in.text.lineCount() + 1;
    // A line that is worded like one amid the moves, or counts discs as one does, tells of a part.
    const auto wording = [](Tokens line) { return sizeNamedIn(line) > 1 ? U"size" : formOf(line); };
    std::set<std::u32string> trace{U""};
    const int first = run.moves[0].line;
    for (int line = first; line < std::min(run.moves.back().line, first + kLinesSearched); ++line)
        trace.insert(wording(in.split(line)));
    const auto peg = [&](Tokens name) {
        return name.empty() ? 0 : reading.choices.pegNames.indexOf(in.words.nameOf(name[0]));
    };
    Statements found;
    bool awaitsAnswer = false;
    for (int number = std::max(begin, end - kLinesSearched); number < end; ++number) {
        const auto& line = in.split(number);
        in.words.markCaptions();
        if (trace.contains(wording(line)))
            continue;
        const int named = sizeNamedIn(line);
        const int last = numberIn(line, answer);
        const bool answers = asksSize.fits(line) || (awaitsAnswer && line.size() == 1);
        const int size = named > 0 ? named : answers ? last : 0;
        awaitsAnswer = size == 0 && answers;
        // One disc may be a rule, and 64 are a legend. Where a prompt shows no answer, the
        // program's count of its moves could pass for one.
        const bool isCount = size == std::ssize(run.moves);
        if (size == 1 ? isCount : size > 1 && size < kMaxSize && (size <= 3 || !isCount)) {
            found.sizes.insert(size);
            found.hasProse |= prose.fits(line);
        }
        if (total.fits(line))
            found.totals.insert(numberIn(line, total));
        else if (asksTotal.fits(line) && last > 0 && last != size)
            found.totals.insert(last);
        const auto at = ends.find(line);
        if (at.empty() || std::min(peg(at[1]), peg(at[2])) < 0)
            continue;
        if (!at[1].empty())
            found.starts.insert(peg(at[1]));
        if (!at[2].empty())
            found.goals.insert(peg(at[2]));
    }
    return found;
}

} // namespace

int sizeNamedIn(Tokens line) {
    static const Pattern size(
        "^ (?: .* Prompt .*? Colon )? (?!.* (?:Prompt|Limit)) .*? "
        "(?| N Mark (Number) | (?<!Ordinal) (Number) Counter? (?:Disc|Discs) )");
    return numberIn(line, size);
}

void addStatements(Reading& reading, const Input& in) {
    // Statements that disagree say nothing. The first run shows on which side of a run they stand.
    const Statements opening = statementsBefore(0, reading, in);
    Statements before = opening;
    for (std::size_t at = 0; at < reading.runs.size(); ++at) {
        MoveList& run = reading.runs[at];
        const Statements after = statementsBefore(at + 1, reading, in);
        if (run.size == 0 && before.sizes.size() == 1 && !opening.sizes.empty()) {
            run.size = *before.sizes.begin();
            reading.sizeIsInProse |= before.hasProse && !in.setting.sizeIsGiven;
        }
        if (before.goals.size() == 1 && before.starts.size() <= 1 && !opening.goals.empty())
            run.ends = {before.starts.empty() ? 0 : *before.starts.begin(), *before.goals.begin()};
        if (const auto& totals = (opening.totals.empty() ? after : before).totals;
            totals.size() == 1)
            run.total = *totals.begin();
        before = after;
    }
}

} // namespace hanoi::check
