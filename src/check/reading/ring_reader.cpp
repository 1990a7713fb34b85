#include "check/reading/readers.h"
#include "text/numbers.h"

#include <bit>

namespace hanoi::check {
namespace {

bool isWay(const Token& token) {
    return token.isAmong(Kind::On, Kind::Off);
}

// A heading's own numbers and words say nothing, but moves may precede it or follow its colon.
Tokens outsideHeading(Tokens line) {
    const auto word = std::ranges::find_if(line, &Token::announces);
    const Tokens before(line.begin(), word);
    const Tokens after(std::ranges::find(word, line.end(), Kind::Colon, &Token::kind), line.end());
    if (word == line.end() || std::ranges::count_if(before, isWay) > 2)
        return before;
    const bool goesOn = std::ranges::any_of(after, isWay) || kindAt(after, 1) == Kind::Minus ||
                        has(after, Kind::Disc);
    return goesOn ? after : Tokens();
}

// The 3 of "step 3", 第3步 or "3 steps", but not a ring that follows it.
bool isStepAt(Tokens line, std::size_t at) {
    using enum Kind;
    if (kindAt(line, at + 1) == Step)
        return kindAt(line, at - 1) == Ordinal || kindAt(line, at + 2) != Number;
    return kindAt(line, at - 1) == Step && kindAt(line, at - 3) != Ordinal;
}

// What one line says: the ways that rings go, and its numbers with how many ways precede each.
struct RingLine {
    std::vector<std::pair<std::uint32_t, std::size_t>> numbers;
    std::vector<std::int8_t> ways;
    std::optional<std::uint32_t> step;
};

RingLine ringLineOf(Tokens tokens) {
    using enum Kind;
    const bool wordsDirect = std::ranges::any_of(tokens, isWay);
    RingLine line;
    bool followsWay = false;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const auto [kind, value] = tokens[at];
        const bool isSign = (kind == Minus || kind == Plus) && kindAt(tokens, at + 1) == Number;
        if (wordsDirect ? isWay(tokens[at]) : isSign) {
            if (std::exchange(followsWay, true)) // In "on -> off" the last word decides.
                line.ways.pop_back();
            line.ways.push_back(kind == On || kind == Plus ? kRingOn : kRingOff);
        } else if (kind == Number && isStepAt(tokens, at)) {
            line.step = line.step.value_or(value);
        } else if (kind == Number) {
            line.numbers.emplace_back(value, line.ways.size());
            followsWay = false;
        }
    }
    return line;
}

// False if the numbers and the ways do not pair off. In "Remove ring 1: off" the last way decides.
bool addMoves(const RingLine& said, int line, std::vector<ListedMove>& moves) {
    const auto& [numbers, ways, step] = said;
    const bool waysLead = !ways.empty() && numbers.back().second == ways.size();
    const bool hasSteps = waysLead && numbers[0].second == 0; // As in `1. 下1  2. 下3`.
    for (auto next = numbers.begin(); next != numbers.end();) {
        const auto first = next++;
        const auto [ring, way] = *first;
        while (!ways.empty() && next != numbers.end() && next->second == way)
            ++next;
        if (hasSteps && way == 0)
            continue;
        const auto rings = next - first - (hasSteps && next != numbers.end() ? 1 : 0);
        const bool paired = rings == 2 && ring * first[1].first == 2;
        if ((rings > 1 && !paired) || ring < 1 || ring > kMaxSize)
            return false;
        const std::int8_t to = ways.empty() ? kUnsaid : ways[waysLead ? way - 1 : way];
        moves.push_back({line, labelFor(paired ? 1 : ring), kUnsaid, to, paired});
    }
    return waysLead || numbers[0].second == 0 || ways.size() == 2;
}

// Guides write 下12 for rings 1 and 2. Ring 12 comes only with its neighbours, and seldom.
bool settleTwelve(MoveList& run, const Setting& setting) {
    constexpr int kTwelve = 12;
    std::array<int, kMaxSize + 1> uses{};
    for (const ListedMove& move : run.moves)
        ++uses[move.label];
    const bool isSure = setting.sizeIsGiven || uses[13] > 0;
    const int neighbours = uses[10] + uses[11];
    const bool hasTwelve =
        setting.sizeIsGiven ? setting.frame.variant.size >= kTwelve : neighbours > 0;
    const bool isSeldom = uses[kTwelve] <= neighbours + 1;
    if (hasTwelve && (isSeldom || isSure))
        return isSeldom;
    for (ListedMove& move : run.moves) {
        if (move.label == kTwelve)
            move = {move.line, 1, kUnsaid, move.to, true};
    }
    return true;
}

// Takes a printed position out of a line: `1 1 0` at its end, its last string of bits, or one bit.
QString takeBits(QString& line) {
    static const QRegularExpression position(
        R"(^(?|.*?\b([01](?:[ ,]+[01]){2,63})\W*$|.*(?<!\d)([01]{2,64})(?!\d)|.*\b([01])\s*$))");
    const auto match = position.match(line = halfWidth(line));
    line.remove(match.capturedStart(1), match.capturedLength(1));
    return match.captured(1).remove(u' ').remove(u',');
}

// What the lines have in common, which is learnt before any move is read.
struct Survey {
    QStringList positions;
    qsizetype width = 0;
    int numbered = 0; // Lines with a number, and of those the ones with a way and with "ring".
    int directed = 0;
    int named = 0;
    std::array<int, 2> rises{}; // Of a line's first number, and of its last.

    explicit Survey(const Input& in) {
        const int sampled = std::min(in.text.lineCount(), 2000);
        for (int number = 1; number <= sampled; ++number) {
            if (QString line = in.text.line(number), bits = takeBits(line); bits.size() > 1)
                positions.append(bits);
        }
        // Rings and steps 10 and 11 look like bits too, but only now and then.
        if (positions.size() > 1 && positions.size() * 3 >= sampled)
            width = positions[positions.size() / 2].size();
        std::array<std::uint32_t, 2> last{};
        for (int number = 1; number <= sampled; ++number) {
            const Tokens tokens = outsideHeading(tokensOf(in, number));
            const RingLine line = ringLineOf(tokens);
            if (line.numbers.empty())
                continue;
            ++numbered;
            directed += line.ways.empty() ? 0 : 1;
            named += has(tokens, Kind::Disc) ? 1 : 0;
            const std::array ends{line.numbers[0].first, line.numbers.back().first};
            for (std::size_t end = 0; end < 2 && line.numbers.size() > 1; ++end)
                rises[end] += std::exchange(last[end], ends[end]) + 1 == ends[end] ? 1 : 0;
        }
    }

    Tokens tokensOf(const Input& in, int line) const {
        QString rest = width > 0 ? in.text.line(line) : QString();
        if (width == 0 || takeBits(rest).size() != width)
            return in.split(line);
        return in.words.split(rest.toStdString());
    }
    // Two long lines may be whole runs, which begin with rings 1 and 2.
    bool hasStepsAt(int end, const RingLine& line) const {
        return line.numbers.size() > 1 && rises[end] >= (line.numbers.size() > 3 ? 3 : 2) &&
               mostlyRises(rises[end], directed > 0 ? directed : numbered);
    }
};

ReadingResult readMoves(const Input& in, const Survey& survey) {
    static const Pattern namesRing("Disc Number | Ordinal Number Counter? Disc");
    RunSplitter splitter;
    Reading reading{Notation::RingMoves};
    for (int number = 1; in.goesOn(number); ++number) {
        const Tokens all = survey.tokensOf(in, number);
        const Tokens tokens = outsideHeading(all);
        RingLine line = ringLineOf(tokens);
        const bool isWordy = has(tokens, Kind::Word) || has(tokens, Kind::N);
        const bool isLikeRest =
            survey.named * 2 > survey.numbered ? has(tokens, Kind::Disc) : !isWordy;
        const bool isMove = survey.directed > 0 ? !line.ways.empty() : isLikeRest;
        if (tokens.data() != all.data() || (!isMove && sizeNamedIn(all) > 0))
            splitter.headings.insert(splitter.moves.size());
        // Its word for "on" or "off" may be one that is not known.
        if (!isMove && namesRing.fits(tokens))
            reading.doubtfulLines.push_back(number);
        if (!isMove || line.numbers.empty())
            continue;
        if (const bool leads = survey.hasStepsAt(0, line); leads || survey.hasStepsAt(1, line)) {
            const auto step = leads ? line.numbers.begin() : line.numbers.end() - 1;
            line.step = step->first;
            line.numbers.erase(step);
        }
        if (line.step)
            splitter.noteStep(*line.step, number);
        if (!addMoves(line, number, splitter.moves))
            return unclearLine(in.text, number);
    }
    // A few bare numbers could be anything.
    if (splitter.moves.size() < (survey.directed > 0 ? 1U : 4U))
        return noMovesFound();
    // No solution begins or ends past ring 2, so a bare number there may be a size or a total.
    for (const ListedMove& move : {splitter.moves.front(), splitter.moves.back()}) {
        if (survey.directed + survey.named == 0 && move.label > 2)
            reading.doubtfulLines.push_back(move.line);
    }
    reading.runs = splitter.split(in.setting);
    for (MoveList& run : reading.runs) {
        if (!settleTwelve(run, in.setting))
            return Phrase::tr(
                "\"12\" seems to mean ring 12 in some places and rings 1 and 2 in others. Write the pair as 1&2.");
    }
    return reading;
}

ReadingResult readPositions(const Input& in, const Survey& survey) {
    // Ring 1 is the end that changes every other move. Zeros may be dropped from the other.
    const QStringList& rows = survey.positions;
    int firstEnd = 0;
    for (auto bits = rows.begin() + 1; bits != rows.end(); ++bits)
        firstEnd += (bits->front() != bits[-1].front()) - (bits->back() != bits[-1].back());
    const auto all = [&](auto form) { return rows.filter(QRegularExpression(form)) == rows; };
    const bool dropsZeros = !all(QString("^.{%1}$").arg(survey.width)) && (all("1$") || all("^1"));
    Reading reading{Notation::RingBits};
    reading.choices.ringOneFirst =
        in.given.ringOneFirst.value_or(dropsZeros ? all("1$") : firstEnd >= 0);
    if (firstEnd == 0 && !dropsZeros && !in.given.ringOneFirst)
        reading.rivals.emplace_back(in.given).ringOneFirst = false;
    std::vector<MoveList>& runs = reading.runs;
    std::uint64_t last = 0;
    for (int number = 1; in.goesOn(number); ++number) {
        QString line = in.text.line(number);
        QString row = takeBits(line);
        const int width = static_cast<int>(row.size());
        if (width < (dropsZeros ? 1 : 2) ||
            (width != survey.width && announces(survey.tokensOf(in, number))))
            continue;
        if (*reading.choices.ringOneFirst)
            std::ranges::reverse(row);
        const std::uint64_t bits = row.toULongLong(nullptr, 2);
        const auto bitsAt = [=](const Position& end) {
            return wholePlace(end) == kRingOn ? bitsUpTo(width) : end.ringBits();
        };
        const std::uint64_t start = bitsAt(in.setting.frame.start);
        const bool startsOver = bits == start && last == bitsAt(in.setting.frame.goal);
        if (runs.empty() || (!dropsZeros && runs.back().size != width) || startsOver) {
            runs.emplace_back();
            last = start;
        }
        runs.back().size = std::max(runs.back().size, width);
        const std::uint64_t changed = bits ^ std::exchange(last, bits);
        const bool paired = changed == 3 && (bits & 1) == ((bits >> 1) & 1);
        if (!paired && std::popcount(changed) > 1)
            return notOneMove(number);
        const std::int8_t to = (bits & changed) != 0 ? kRingOn : kRingOff;
        if (changed != 0)
            runs.back().moves.push_back(
                {number, labelFor(std::countr_zero(changed) + 1), kUnsaid, to, paired});
    }
    // A total such as 10 looks like one move on two rings.
    if (runs.size() > 1 && runs.back().moves.size() == 1)
        runs.pop_back();
    return reading;
}

} // namespace

ReadingResult readRings(const Input& input) {
    const Survey survey(input);
    const bool showsPositions = survey.width > 0 && survey.directed * 2 < survey.positions.size();
    return (showsPositions ? readPositions : readMoves)(input, survey);
}

} // namespace hanoi::check
