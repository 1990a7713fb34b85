#include "check/reading/readers.h"
#include "check/reading/ring_lines.h"
#include "check/reading/runs.h"

#include <bit>
#include <map>

namespace hanoi::check {
namespace {

constexpr int kPairOrTwelve = 12;

bool isNumber(const Token& token) {
    return token.kind == Kind::Number;
}

std::uint64_t mirrored(std::uint64_t bits, int width) {
    std::uint64_t mirror = 0;
    for (int bit = 0; bit < width; ++bit)
        mirror = mirror << 1 | ((bits >> bit) & 1);
    return mirror;
}

// What the lines have in common, which is learnt before any move is read.
struct Survey {
    int directed = 0;
    int numbered = 0;
    int withPosition = 0;
    int width = 0;
    bool leadsWithStep = false;
    bool endsWithStep = false;
    bool namesRings = false;
};

class RingReader {
public:
    RingReader(const SourceText& text, const Setting& setting, const Choices& choices)
        : text_(text), setting_(setting), given_(choices), words_(ringLexicon(), true) {}

    ReadingResult read(const Progress& progress) {
        survey();
        if (survey_.directed * 2 < survey_.withPosition && survey_.withPosition > 1)
            return readPositions(progress);
        for (int number = 1; number <= text_.lineCount(); ++number) {
            RingLine line = readRingLine(words_, text_.bytesOf(number), survey_.width);
            if (!addMoves(line, number))
                return unclearLine(text_, number);
            if (!carryOn(progress, number, text_))
                return cancelled();
        }
        // A few bare numbers could be anything.
        if (splitter_.moves().size() < (survey_.directed > 0 ? 1U : 4U))
            return noMovesFound();
        Reading reading;
        reading.notation = Notation::RingMoves;
        reading.runs = splitter_.split(setting_);
        for (MoveList& run : reading.runs) {
            if (!settleTwelve(run))
                return Phrase::tr(
                    "\"12\" seems to mean ring 12 in some places and rings 1 and 2 in others. Write the pair as 1&2.");
        }
        return reading;
    }

private:
    void survey() {
        constexpr int kLinesSampled = 2000;
        std::map<int, int> widths;
        std::array<std::uint32_t, 2> last{};
        std::array<int, 2> rises{};
        int ringLines = 0;
        for (int number = 1; number <= std::min(text_.lineCount(), kLinesSampled); ++number) {
            if (const int width = readRingLine(words_, text_.bytesOf(number), kUnsaid).width) {
                ++survey_.withPosition;
                ++widths[width];
            }
        }
        if (!widths.empty())
            survey_.width =
                std::ranges::max_element(widths, {}, [](const auto& w) { return w.second; })->first;
        // Rings and steps 10 and 11 look like bits too, but only now and then.
        if (survey_.withPosition * 3 < std::min(text_.lineCount(), kLinesSampled) ||
            survey_.withPosition < 2)
            survey_.width = survey_.withPosition = 0;
        for (int number = 1; number <= std::min(text_.lineCount(), kLinesSampled); ++number) {
            RingLine line = readRingLine(words_, text_.bytesOf(number), survey_.width);
            const bool directed = line.hasDirection();
            std::erase_if(line.items, std::not_fn(isNumber));
            if (line.items.empty())
                continue;
            ++survey_.numbered;
            survey_.directed += directed ? 1 : 0;
            ringLines += line.namesRing ? 1 : 0;
            if (line.items.size() < 2)
                continue;
            const std::array ends{line.items.front().value, line.items.back().value};
            for (std::size_t end = 0; end < 2; ++end)
                rises[end] += ends[end] == last[end] + 1 ? 1 : 0;
            last = ends;
        }
        const int lines = survey_.directed > 0 ? survey_.directed : survey_.numbered;
        survey_.leadsWithStep = rises[0] >= 2 && rises[0] * 10 >= lines * 7;
        survey_.endsWithStep =
            !survey_.leadsWithStep && rises[1] >= 2 && rises[1] * 10 >= lines * 7;
        survey_.namesRings = ringLines * 2 > survey_.numbered;
    }

    void dropStep(RingLine& line) const {
        std::vector<Token>& items = line.items;
        if (std::ranges::count_if(items, isNumber) < 2 ||
            !(survey_.leadsWithStep || survey_.endsWithStep))
            return;
        const auto step = survey_.leadsWithStep
                              ? std::ranges::find_if(items, isNumber)
                              : std::find_if(items.rbegin(), items.rend(), isNumber).base() - 1;
        line.step = step->value;
        items.erase(step);
    }

    bool addMoves(RingLine& line, int number) {
        if (line.isHeading ||
            (line.hasWords && !line.hasDirection() && !line.items.empty() && survey_.directed > 0))
            splitter_.noteGap(Gap::Heading);
        if (std::ranges::none_of(line.items, isNumber))
            return true;
        if (survey_.directed > 0 ? !line.hasDirection()
            : survey_.namesRings ? !line.namesRing
                                 : line.hasWords)
            return true;
        dropStep(line);
        if (line.step)
            splitter_.noteStep(*line.step);
        if (survey_.directed == 0) {
            return std::ranges::all_of(line.items, [&](const Token& ring) {
                return addMove({&ring, 1}, kUnsaid, number);
            });
        }
        // The direction comes before its rings, after them, or both, as in "remove ring 1: off".
        Tokens rest = line.items;
        if (!isNumber(rest.front()) && !isNumber(rest.back()) &&
            rest.size() - valueCount(rest) == 2)
            rest = rest.subspan(1);
        const bool leads = !isNumber(rest.front());
        // In `1. 下1  2. 下3` each move has its step number before it.
        const bool counted = !leads && isNumber(rest.back());
        while (!rest.empty()) {
            if (counted)
                rest = rest.subspan(1);
            if (rest.empty())
                return false;
            const bool before = leads || counted;
            const auto begin = rest.begin() + (before ? 1 : 0);
            auto end = std::find_if_not(begin, rest.end(), isNumber);
            if (before ? isNumber(rest.front()) : end == rest.end())
                return false;
            const Kind direction = before ? rest.front().kind : end->kind;
            if (counted && end != rest.end() && end != begin)
                --end;
            if (!addMove({begin, end}, direction == Kind::On ? kRingOn : kRingOff, number))
                return false;
            rest = {before ? end : end + 1, rest.end()};
        }
        return true;
    }

    bool addMove(Tokens rings, int to, int line) {
        const bool paired = rings.size() == 2 && rings[0].value * rings[1].value == 2;
        if ((rings.size() != 1 && !paired) || rings[0].value < 1 || rings[0].value > kMaxSize)
            return false;
        splitter_.add({line, paired ? 1 : static_cast<int>(rings[0].value), kUnsaid,
                       static_cast<std::int8_t>(to), paired});
        return true;
    }

    // Guides write 下12 for rings 1 and 2. Ring 12 comes only with its neighbours, and seldom.
    bool settleTwelve(MoveList& run) const {
        const auto uses = [&](int ring) {
            return std::ranges::count(run.moves, ring, &ListedMove::label);
        };
        const bool hasTwelve = setting_.sizeIsGiven ? setting_.frame.variant.size >= kPairOrTwelve
                                                    : uses(10) + uses(11) > 0;
        const bool oftenTwelve = uses(kPairOrTwelve) > uses(10) + uses(11) + 1;
        const bool hasLarger = std::ranges::any_of(
            run.moves, [](const ListedMove& move) { return move.label > kPairOrTwelve; });
        if (hasTwelve && !oftenTwelve)
            return true;
        if (hasTwelve && (setting_.sizeIsGiven || hasLarger))
            return false;
        for (ListedMove& move : run.moves) {
            if (move.label == kPairOrTwelve) {
                move.label = 1;
                move.paired = true;
            }
        }
        return true;
    }

    ReadingResult readPositions(const Progress& progress) {
        struct Row {
            std::uint64_t bits;
            int width;
            int line;
        };
        std::vector<Row> rows;
        int firstEnd = 0;
        for (int number = 1; number <= text_.lineCount(); ++number) {
            const RingLine line = readRingLine(words_, text_.bytesOf(number), kUnsaid);
            if (line.width == 0 || (line.isHeading && line.width != survey_.width))
                continue;
            if (!rows.empty() && rows.back().width == line.width) {
                const std::uint64_t changed = rows.back().bits ^ line.bits;
                firstEnd +=
                    static_cast<int>(changed & 1) - static_cast<int>(changed >> (line.width - 1));
            }
            rows.push_back({line.bits, line.width, number});
            if (!carryOn(progress, number, text_))
                return cancelled();
        }
        // Ring 1 is the end that changes every other move.
        Reading reading;
        reading.notation = Notation::RingBits;
        const bool oneFirst = given_.ringOneFirst.value_or(firstEnd >= 0);
        reading.choices.ringOneFirst = oneFirst;
        if (firstEnd == 0 && !given_.ringOneFirst)
            reading.rivals.emplace_back(given_).ringOneFirst = false;
        std::uint64_t last = 0;
        for (const Row& row : rows) {
            const std::uint64_t bits = oneFirst ? row.bits : mirrored(row.bits, row.width);
            const std::uint64_t start = bitsAt(setting_.frame.start, row.width);
            if (reading.runs.empty() || reading.runs.back().size != row.width ||
                (bits == start && last == bitsAt(setting_.frame.goal, row.width))) {
                reading.runs.push_back({.moves = {}, .size = row.width});
                last = start;
            }
            const std::uint64_t changed = bits ^ std::exchange(last, bits);
            if (changed == 0)
                continue;
            const bool paired = changed == 3 && (bits & 1) == ((bits >> 1) & 1);
            if (!paired && !std::has_single_bit(changed))
                return notOneMove(row.line);
            reading.runs.back().moves.push_back(
                {row.line, std::countr_zero(changed) + 1, kUnsaid,
                 static_cast<std::int8_t>((bits & changed) != 0 ? kRingOn : kRingOff), paired});
        }
        std::erase_if(reading.runs, [](const MoveList& run) { return run.moves.empty(); });
        if (reading.runs.empty())
            return noMovesFound();
        return reading;
    }

    static std::uint64_t bitsAt(const Position& end, int width) {
        return wholePlace(end) == kRingOn ? bitsUpTo(width) : end.ringBits();
    }

    const SourceText& text_;
    const Setting& setting_;
    const Choices& given_;
    Tokenizer words_;
    Survey survey_;
    RunSplitter splitter_;
};

} // namespace

ReadingResult readRings(const SourceText& text, const Setting& setting, const Choices& choices,
                        const Progress& progress) {
    return RingReader(text, setting, choices).read(progress);
}

} // namespace hanoi::check
