#include "check/reading/shape.h"

namespace hanoi::check {
namespace {

constexpr std::size_t kLongestRecord = 48;
constexpr int kMostFields = 16;

Tokens trimmed(Tokens tokens) {
    while (!tokens.empty() && tokens.front().isMark())
        tokens = tokens.subspan(1);
    while (!tokens.empty() && tokens.back().isMark())
        tokens = tokens.first(tokens.size() - 1);
    return tokens;
}

bool repeatsItself(Tokens tokens) {
    const std::u32string form = formOf(tokens);
    return (form + form).find(form, 1) < form.size();
}

// The record in a stretch that repeats with this period, if it holds two or more.
Tokens recordOf(Tokens stretch, std::size_t period) {
    constexpr int kFewestBareValues = 6;
    const Tokens first = stretch.first(period);
    const int values = valueCount(first);
    const int total = valueCount(stretch);
    // In "peg A to peg B" and "s = A, t = B", what seems to repeat is the two ends of one move.
    const bool areCaptioned =
        values == 2 && has(trimmed(first), Kind::Colon) && !hasLink(stretch) &&
        (total < kFewestBareValues || std::ranges::count(first, Token{Kind::Colon, '='}) > 0);
    if (repeatsItself(first) || first.back().isLink() || areCaptioned)
        return {};
    if (values >= 2)
        return total >= 2 * values ? trimmed(first) : Tokens();
    // Only their number says that `A C A B C B` are pairs.
    static const Pattern bare("^ (?:Value|Comma|Break)+ $");
    const bool arePairs = total >= kFewestBareValues && total % 2 == 0 && bare.fits(first);
    return arePairs ? trimmed(stretch.first(2 * period)) : Tokens();
}

// The record that covers most of a line by repeating, if there is one.
Tokens repeatedRecord(Tokens line) {
    constexpr std::size_t kSample = 4096;
    if (valueCount(line) < 4)
        return {};
    Tokens best;
    std::size_t covered = 0;
    for (std::size_t period = 1; period <= kLongestRecord && period < line.size(); ++period) {
        for (std::size_t begin = 0; begin < kSample && begin + period < line.size(); ++begin) {
            std::size_t end = begin + period;
            while (end < line.size() && sameForm(line[end], line[end - period]))
                ++end;
            const Tokens stretch = line.subspan(begin, end - begin);
            if (stretch.size() > covered + period && !recordOf(stretch, period).empty()) {
                best = recordOf(stretch, period);
                covered = stretch.size();
            }
            begin = end - period;
        }
        if (covered + kLongestRecord > line.size() && covered > kSample)
            break;
    }
    // A record that leaves out a line's arrow and much else, as `T1` in `D1: T1 -> T3`, is none.
    return hasLink(line) && !hasLink(best) && covered * 4 < line.size() * 3 ? Tokens() : best;
}

} // namespace

const Records::Cut& Records::cut(Tokens line) {
    records_.clear();
    const std::u32string key = formOf(line.size() <= kLongestRecord ? line : Tokens());
    if (const auto known = byForm_.find(key); known != byForm_.end()) {
        records_.emplace_back(known->second, line);
    } else if (const Tokens record = repeatedRecord(line); record.empty()) {
        add(line);
        if (!key.empty() && !records_.empty())
            byForm_.emplace(key, records_[0].first);
    } else {
        while (!line.empty() && !isProse()) {
            const Tokens match = std::ranges::search(line, record, sameForm);
            add({line.begin(), match.begin()});
            add(match);
            line = {match.end(), line.end()};
        }
    }
    return records_;
}

void Records::add(Tokens tokens) {
    std::vector<Token> plain;
    for (const Token& token : trimmed(tokens)) {
        if (!token.isMark() || plain.back().kind != Kind::Break)
            plain.push_back(token.isMark() ? Token{Kind::Break} : token);
    }
    if (plain.empty())
        return;
    Shape*& shape = byForm_[formOf(plain)];
    if (const int fields = valueCount(plain); shape == nullptr) {
        shape = &shapes.emplace_back(Shape{plain});
        shape->samples.resize(fields <= kMostFields ? fields : 0);
    }
    records_.emplace_back(shape, tokens);
}

void Shape::note(int line, Tokens record) {
    constexpr int kRecordsSampled = 4096;
    for (int field = 0; field < std::ssize(samples) && count < kRecordsSampled; ++field)
        samples[field].push_back(valueAt(record, field).value);
    firstLine = count++ == 0 ? line : firstLine;
    lastLine = line;
}

} // namespace hanoi::check
