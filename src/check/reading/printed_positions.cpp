#include "check/reading/printed_positions.h"

namespace hanoi::check {
namespace {

// `[3, 2] [] [1]` with or without captions, `A: 3 2  B:  C: 1`, or `3,2//1`.
QString positionPattern(int places) {
    const QString discs = "((?:Number|Comma)*)";
    const QString caption = "Peg? Name Peg? ";
    const auto pegs = [&](const QString& pile, const char* between) {
        return QStringList(places, pile).join(between);
    };
    return "(?| " + pegs(caption + "Mark? Open " + discs + " Close ", "Mark*") + " | " +
           pegs(" Open " + discs + " Close ", "(?:(?!Open) .)*") + " (?!.* Open) | " +
           pegs(caption + "Colon " + discs, " Mark? ") + " $ | " + pegs(discs, " Bar ") + " $ )";
}

void place(Tokens pile, int peg, Placing& discs) {
    for (const Token& token : pile) {
        if (token.kind == Kind::Number)
            discs.emplace_back(labelFor(token.value), peg);
    }
}

// Each disc once, or twice for twins, and no number missing: `(1,2) (1,3) (2,3)` are moves.
bool isPosition(const Placing& discs, int perSize) {
    const int alike = discs.size() > 1 && discs[0].first == discs[1].first ? perSize : 1;
    for (int at = 0; at < std::ssize(discs); ++at) {
        if (discs[at].first != discs[0].first + at / alike)
            return false;
    }
    return !discs.empty() && discs.size() <= kMaxPieces && discs[0].first <= 1;
}

std::optional<ListedMove> moveBetween(const Placing& before, const Placing& after, int line) {
    Placing gone;
    Placing come;
    std::ranges::set_difference(before, after, std::back_inserter(gone));
    std::ranges::set_difference(after, before, std::back_inserter(come));
    if (gone.size() != 1 || come.size() != 1 || gone[0].first != come[0].first)
        return std::nullopt;
    return ListedMove{line, gone[0].first, gone[0].second, come[0].second};
}

Placing atStart(Placing discs, const Position& start, bool fromLargest) {
    if (fromLargest)
        std::ranges::reverse(discs);
    for (int at = 0; at < std::ssize(discs); ++at)
        discs[at].second = start.placeOf(at < start.pieceCount() ? at + 1 : 1);
    std::ranges::sort(discs);
    return discs;
}

} // namespace

PrintedPositions::PrintedPositions(const Problem& frame)
    : frame_(frame), whole_(positionPattern(frame.variant.places)) {}

void PrintedPositions::takeFrom(int line, std::vector<Token>& tokens) {
    static const Pattern onePeg(
        "^ (?: Peg? (?!N) Name | Peg Number | Number (?= Ordinal? Peg) ) Ordinal? Peg? "
        "(?: (?:Colon|Bar|Break) Open? | Open ) ((?:Number|Comma)*) Close? $");
    // Most lines are plainly moves, and a pattern costs as much as the rest of reading them.
    const int places = frame_.variant.places;
    if (std::ranges::count_if(tokens, &Token::isMark) < (hasLink(tokens) ? 2 : 1) ||
        (!has(tokens, Kind::Number) && valueCount(tokens) > 1) ||
        std::ranges::count(tokens, Kind::Open, &Token::kind) > places + 2)
        return;
    if (const auto peg = onePeg.find(tokens); !peg.empty()) {
        if (std::exchange(partialLine_, line) != line - 1 || pegsRead_ == places) {
            partial_.clear();
            pegsRead_ = 0;
        }
        place(peg[1], pegsRead_++, partial_);
        if (pegsRead_ == places && !add(line + 1 - places, partial_) && badLine_ == 0)
            badLine_ = line;
        tokens.clear();
    } else if (const auto found = whole_.find(tokens); !found.empty()) {
        Placing discs;
        for (int pile = 0; pile < places; ++pile)
            place(found[pile + 1], pile, discs);
        const auto begin = tokens.begin() + (found[0].data() - tokens.data());
        if (add(line, discs))
            tokens.erase(begin, begin + std::ssize(found[0]));
    }
}

bool PrintedPositions::add(int line, Placing discs) {
    const int perSize = frame_.puzzle().piecesPerSize();
    // An array of fixed length shows its empty places as zeros.
    const auto isZero = [](const auto& disc) { return disc.first == 0; };
    if (std::ranges::count_if(discs, isZero) > perSize)
        std::erase_if(discs, isZero);
    std::ranges::sort(discs);
    if (!isPosition(discs, perSize))
        return false;
    ++count;
    if (badLine_ != 0 || discs == last_)
        return true;
    auto move = moveBetween(last_, discs, line);
    if (!move) {
        // A run opens with the start or one move on, and only a whole tower may leap back there.
        Placing start = atStart(discs, frame_.start, false);
        if (discs != start && !moveBetween(start, discs, line))
            start = atStart(discs, frame_.start, true);
        const auto isApart = [&](const auto& disc) { return disc.second != last_[0].second; };
        move = moveBetween(start, discs, line);
        if ((!move && discs != start) ||
            (discs.size() == last_.size() && std::ranges::any_of(last_, isApart)))
            badLine_ = line;
        const int size = (static_cast<int>(discs.size()) + perSize - 1) / perSize;
        runs_.push_back({.moves = {}, .labelsBind = true, .size = size});
    }
    if (move)
        runs_.back().moves.push_back(*move);
    last_ = std::move(discs);
    return true;
}

} // namespace hanoi::check
