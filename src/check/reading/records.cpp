#include "check/reading/records.h"

namespace hanoi::check {
namespace {

constexpr std::size_t kLongestRecord = 48;
constexpr std::size_t kMostShapes = 20'000;

bool sameForm(const Token& one, const Token& other) {
    return one.form() == other.form();
}

Tokens trimmed(Tokens tokens) {
    while (!tokens.empty() && tokens.front().isPunctuation())
        tokens = tokens.subspan(1);
    while (!tokens.empty() && tokens.back().isPunctuation())
        tokens = tokens.first(tokens.size() - 1);
    return tokens;
}

bool repeatsItself(Tokens tokens) {
    for (std::size_t period = 1; period < tokens.size(); ++period) {
        if (tokens.size() % period == 0 &&
            std::equal(tokens.begin() + period, tokens.end(), tokens.begin(), sameForm))
            return true;
    }
    return false;
}

// The record in a stretch that repeats with this period, if it holds two or more.
Tokens recordOf(Tokens stretch, std::size_t period) {
    constexpr int kFewestBareValues = 6;
    const int values = valueCount(stretch.first(period));
    const int total = valueCount(stretch);
    // In "source A to target B", what seems to repeat is the two ends of one move.

    if (repeatsItself(stretch.first(period)) || stretch[period - 1].isLink())
        return {};
    if (values >= 2)
        return total >= 2 * values ? trimmed(stretch.first(period)) : Tokens();
    // Only their number says that `A C A B C B` are pairs.
    const bool bare = std::ranges::all_of(stretch.first(period), [](const Token& token) {
        return token.isValue() || token.kind == Kind::Break;
    });
    return bare && total >= kFewestBareValues && total % 2 == 0 ? trimmed(stretch.first(2 * period))
                                                                : Tokens();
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
            if (stretch.size() > covered + period && stretch.size() > period) {
                if (const Tokens record = recordOf(stretch, period); !record.empty()) {
                    best = record;
                    covered = stretch.size();
                }
            }
            begin = end - period;
        }
        if (covered + kLongestRecord > line.size() && covered > kSample)
            break;
    }
    // A record that leaves out the arrow of a short line, as `T1` does in `D1: T1 -> T3`, is none.
    const auto hasLink = [](Tokens tokens) { return std::ranges::any_of(tokens, &Token::isLink); };
    return valueCount(line) <= 4 * valueCount(best) && hasLink(line) && !hasLink(best) &&
                   covered * 4 < line.size() * 3
               ? Tokens()
               : best;
}

} // namespace

bool Records::isProse() const {
    return shapes_.size() > kMostShapes;
}

void Records::addLine(int line, Tokens tokens) {
    const bool isShort = tokens.size() <= kLongestRecord;
    if (isShort) {
        key_.resize(tokens.size());
        std::ranges::transform(tokens, key_.begin(), &Token::form);
        if (const auto known = byLine_.find(key_); known != byLine_.end()) {
            addValues(line, known->second, tokens);
            return;
        }
    }
    const Tokens record = repeatedRecord(tokens);
    if (record.empty()) {
        const std::size_t before = records_.size();
        addRecord(line, tokens);
        if (isShort && records_.size() > before && byLine_.size() < kMostShapes)
            byLine_.emplace(key_, records_.back().shape);
        return;
    }
    while (!tokens.empty() && !isProse()) {
        const auto match = std::ranges::search(tokens, record, sameForm);
        addRecord(line, {tokens.begin(), match.begin()});
        addRecord(line, match);
        tokens = {match.end(), tokens.end()};
    }
}

void Records::addRecord(int line, Tokens tokens) {
    tokens = trimmed(tokens);
    if (tokens.empty())
        return;
    std::vector<Token> plain;
    std::u32string form;
    for (const Token& token : tokens) {
        if (token.isPunctuation() && plain.back().kind == Kind::Break)
            continue;
        plain.push_back(token.isPunctuation() ? Token{Kind::Break} : token);
        form += plain.back().form();
    }
    const auto [entry, isNew] =
        byForm_.try_emplace(std::move(form), static_cast<int>(shapes_.size()));
    if (isNew)
        shapes_.push_back({std::move(plain), valueCount(tokens), {}, 0, line, line});
    addValues(line, entry->second, tokens);
}

void Records::addValues(int line, int shape, Tokens tokens) {
    Shape& into = shapes_[shape];
    for (const Token& token : tokens) {
        if (token.isValue())
            into.values.push_back(token.value);
    }
    ++into.count;
    into.lastLine = line;
    records_.push_back({line, shape});
}

} // namespace hanoi::check
