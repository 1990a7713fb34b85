#include "check/reading/printed_positions.h"

#include "check/reading/readers.h"
#include "check/reading/runs.h"

namespace hanoi::check {
namespace {

using Pile = std::vector<std::uint32_t>;
using Piles = std::vector<Pile>;

struct Found {
    Piles piles;
    std::size_t begin = 0;
    std::size_t end = 0;
};

// Reads numbers and the commas between them, and returns where they end.
std::size_t readPile(Tokens tokens, std::size_t at, Pile& pile) {
    for (; at < tokens.size() && (tokens[at].kind == Kind::Number || tokens[at].isMark(','));
         ++at) {
        if (tokens[at].kind == Kind::Number)
            pile.push_back(tokens[at].value);
    }
    return at;
}

// Back over the "Peg A:" before a pile.
std::size_t startOfCaption(Tokens tokens, std::size_t at) {
    std::size_t begin = at;
    const auto skip = [&](Kind kind) {
        const bool found = begin > 0 && tokens[begin - 1].kind == kind;
        begin -= found ? 1 : 0;
        return found;
    };
    skip(Kind::Break);
    skip(Kind::Peg);
    if (!skip(Kind::Name))
        return at;
    skip(Kind::Peg);
    return begin;
}

// `[3, 2] [] [1]`, with or without captions.
Found inBrackets(Tokens tokens) {
    Found found;
    for (std::size_t at = 0; at < tokens.size() && found.piles.size() <= kMaxPegs + 1; ++at) {
        if (tokens[at].kind != Kind::Open)
            continue;
        Pile pile;
        const std::size_t end = readPile(tokens, at + 1, pile);
        if (end == tokens.size() || tokens[end].kind != Kind::Close)
            continue;
        // The first pile has a caption if the second has: otherwise that name ends a move.
        if (found.piles.empty())
            found.begin = at;
        else if (found.piles.size() == 1 && startOfCaption(tokens, at) != at)
            found.begin = startOfCaption(tokens, found.begin);
        found.piles.push_back(std::move(pile));
        found.end = end + 1;
    }
    return found;
}

// `3,2//1`, `3 2 | | 1` or `A: 3 2  B:  C: 1`, at the end of a line.
Found betweenMarks(Tokens tokens, std::size_t places) {
    std::vector<std::size_t> captions;
    std::vector<std::size_t> bars;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].isMark('/') || tokens[at].isMark('|'))
            bars.push_back(at);
        else if ((tokens[at].isMark(':') || tokens[at].isMark('=')) &&
                 startOfCaption(tokens, at + 1) <= at)
            captions.push_back(at);
    }
    Found found;
    if (captions.size() == places) {
        found.begin = startOfCaption(tokens, captions[0] + 1);
    } else if (bars.size() + 1 == places) {
        captions = std::move(bars);
        found.begin = captions[0];
        while (found.begin > 0 && (tokens[found.begin - 1].kind == Kind::Number ||
                                   tokens[found.begin - 1].isMark(',')))
            --found.begin;
        readPile(tokens, found.begin, found.piles.emplace_back());
    } else {
        return {};
    }
    for (const std::size_t mark : captions)
        found.end = readPile(tokens, mark + 1, found.piles.emplace_back());
    return found.end == tokens.size() ? found : Found();
}

std::size_t discCount(const Piles& piles) {
    std::size_t count = 0;
    for (const Pile& pile : piles)
        count += pile.size();
    return count;
}

// An array of fixed length shows its empty places as zeros.
void dropPadding(Piles& piles) {
    if (std::ranges::all_of(piles,
                            [&](const Pile& pile) { return pile.size() == piles[0].size(); }) &&
        std::ranges::count_if(
            piles, [](const Pile& pile) { return std::ranges::count(pile, 0U) > 0; }) > 1) {
        for (Pile& pile : piles)
            std::erase(pile, 0U);
    }
}

// Each disc once, or twice for twins, and no number missing: `(1,2) (1,3) (2,3)` are moves.
bool isPosition(const Piles& piles, std::size_t places, bool hasTwins) {
    Pile all;
    for (const Pile& pile : piles)
        all.insert(all.end(), pile.begin(), pile.end());
    if (piles.size() != places || all.empty() || all.size() > kMaxPieces)
        return false;
    std::ranges::sort(all);
    const auto rises = [&](std::size_t every) {
        for (std::size_t at = 0; at < all.size(); ++at) {
            if (all[at] != all[0] + at / every)
                return false;
        }
        return true;
    };
    return all[0] <= 1 && (rises(1) || (hasTwins && rises(2)));
}

// The disc that one pile has at either end and the other lacks.
std::optional<std::uint32_t> extraDisc(const Pile& more, const Pile& fewer) {
    if (more.size() != fewer.size() + 1)
        return std::nullopt;
    if (std::equal(fewer.begin(), fewer.end(), more.begin()))
        return more.back();
    return std::equal(fewer.begin(), fewer.end(), more.begin() + 1) ? std::optional(more.front())
                                                                    : std::nullopt;
}

std::optional<ListedMove> moveBetween(const Piles& before, const Piles& after, int line) {
    ListedMove move{line};
    int changed = 0;
    for (std::size_t peg = 0; peg < before.size(); ++peg) {
        changed += before[peg] != after[peg] ? 1 : 0;
        if (const auto disc = extraDisc(before[peg], after[peg])) {
            move.from = static_cast<std::int8_t>(peg);
            move.label = static_cast<int>(*disc);
        } else if (extraDisc(after[peg], before[peg])) {
            move.to = static_cast<std::int8_t>(peg);
        }
    }
    return changed == 2 && move.from != kUnsaid && move.to != kUnsaid ? std::optional(move)
                                                                      : std::nullopt;
}

} // namespace

void PrintedPositions::takeFrom(int line, std::vector<Token>& tokens) {
    constexpr std::size_t kLongestPosition = 4 * kMaxPieces;
    if (tokens.size() > kLongestPosition || std::ranges::none_of(tokens, &Token::isPunctuation))
        return;
    if (takePeg(line, tokens))
        tokens.clear();
    else if (std::ranges::count_if(tokens, &Token::isPunctuation) >= 2)
        takeWhole(line, tokens);
}

void PrintedPositions::takeWhole(int line, std::vector<Token>& tokens) {
    const auto places = static_cast<std::size_t>(setting_.places());
    Found found = inBrackets(tokens);
    if (found.piles.size() == places + 1) // The first is a step number.
        found.piles.erase(found.piles.begin());
    if (found.piles.size() != places)
        found = betweenMarks(tokens, places);
    dropPadding(found.piles);
    if (!isPosition(found.piles, places, setting_.frame.puzzle().twins != Twins::None))
        return;
    tokens.erase(tokens.begin() + static_cast<std::ptrdiff_t>(found.begin),
                 tokens.begin() + static_cast<std::ptrdiff_t>(found.end));
    add(line, std::move(found.piles));
}

bool PrintedPositions::takePeg(int line, Tokens tokens) {
    std::size_t at = 0;
    const auto skip = [&](Kind kind) {
        const bool found = at < tokens.size() && tokens[at].kind == kind;
        at += found ? 1 : 0;
        return found;
    };
    bool saysPeg = skip(Kind::Peg);
    const bool isNamed = skip(Kind::Name);
    if (!isNamed && !skip(Kind::Number))
        return false;
    skip(Kind::Ordinal);
    saysPeg = skip(Kind::Peg) || saysPeg;
    const bool hasColon = at < tokens.size() && !tokens[at].isMark(',') && skip(Kind::Break);
    const bool hasBracket = skip(Kind::Open);
    if (!(isNamed || saysPeg) || !(hasColon || hasBracket))
        return false;
    Pile pile;
    at = readPile(tokens, at, pile);
    skip(Kind::Close);
    if (at != tokens.size())
        return false;
    if (line != partialLine_ + 1)
        partial_.clear();
    partialLine_ = line;
    partial_.push_back(std::move(pile));
    if (std::ssize(partial_) == setting_.places()) {
        dropPadding(partial_);
        if (isPosition(partial_, partial_.size(), setting_.frame.puzzle().twins != Twins::None))
            add(line + 1 - setting_.places(), partial_);
        else if (badLine_ == 0)
            badLine_ = line;
        partial_.clear();
    }
    return true;
}

// A run opens with the start, or with the position after its first move.
bool PrintedPositions::beginRun(int line, const Piles& piles) {
    const Position& start = setting_.frame.start;
    const auto whole = wholePlace(start);
    const int discs = static_cast<int>(discCount(piles));
    ListedMove move{line};
    int misplaced = 0;
    for (int peg = 0; peg < setting_.places(); ++peg) {
        const auto height = !whole ? std::ssize(discsOn(start, peg)) : peg == *whole ? discs : 0;
        const auto surplus = std::ssize(piles[peg]) - height;
        misplaced += static_cast<int>(std::abs(surplus));
        if (surplus != 0)
            (surplus < 0 ? move.from : move.to) = static_cast<std::int8_t>(peg);
    }
    const bool hasMoved = misplaced == 2 && move.from != kUnsaid && move.to != kUnsaid;
    if (misplaced != 0 && !hasMoved)
        return false;
    const int perSize = setting_.frame.puzzle().piecesPerSize();
    runs_.push_back({.moves = {}, .labelsBind = true, .size = (discs + perSize - 1) / perSize});
    if (hasMoved && piles[move.to].size() == 1)
        move.label = static_cast<int>(piles[move.to][0]);
    if (hasMoved)
        runs_.back().moves.push_back(move);
    return true;
}

void PrintedPositions::add(int line, Piles piles) {
    ++count_;
    if (badLine_ != 0 || piles == last_)
        return;
    const bool goesOn = !last_.empty() && discCount(piles) == discCount(last_);
    if (const auto move = goesOn ? moveBetween(last_, piles, line) : std::nullopt) {
        runs_.back().moves.push_back(*move);
    } else {
        const bool wasWhole =
            std::ranges::count_if(last_, [](const Pile& pile) { return !pile.empty(); }) == 1;
        if ((goesOn && !wasWhole) || !beginRun(line, piles))
            badLine_ = line;
    }
    last_ = std::move(piles);
}

ReadingResult PrintedPositions::reading(const Choices& choices) {
    if (badLine_ != 0)
        return notOneMove(badLine_);
    std::erase_if(runs_, [](const MoveList& run) { return run.moves.empty(); });
    if (runs_.empty())
        return noMovesFound();
    Reading reading;
    reading.notation = Notation::Positions;
    reading.runs = std::move(runs_);
    settleNumbering(reading, setting_, choices);
    return reading;
}

} // namespace hanoi::check
