#include "core/position_reader.h"

#include <algorithm>
#include <charconv>

namespace hanoi {
namespace {

using enum RequestError::Kind;
using Outcome = Result<Placement, RequestError>;
using Piles = std::vector<std::vector<int>>;

bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r' || c == '\n';
}

std::string squeezed(const std::string& text) {
    std::string word;
    for (const char c : text) {
        if (!isSpace(c))
            word += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return word;
}

Outcome readRings(const std::string& text) {
    const std::string word = squeezed(text);
    if (word == "on" || word == "off")
        return Placement(word == "on" ? kRingOn : kRingOff);
    if (word.find_first_not_of("01") != std::string::npos)
        return RequestError{NotAPosition, text};
    if (word.size() > kMaxSize)
        return RequestError{TooManyPieces, text, kMaxSize};
    Position position(static_cast<int>(word.size()), kRingOff);
    for (int ring = 1; ring <= position.pieceCount(); ++ring)
        position.put(ring, word[ring - 1] == '1' ? kRingOn : kRingOff);
    return Placement(position);
}

std::optional<Piles> readPiles(const std::string& text) {
    Piles piles(1);
    const char* const end = text.data() + text.size();
    for (const char* at = text.data(); at != end;) {
        if (*at == '/')
            piles.emplace_back();
        if (*at == '/' || *at == ',' || isSpace(*at)) {
            ++at;
            continue;
        }
        int disc = 0;
        const auto read = std::from_chars(at, end, disc);
        if (read.ec != std::errc() || disc < 1)
            return std::nullopt;
        piles.back().push_back(disc);
        at = read.ptr;
    }
    return piles;
}

// The discs must be 1 to n, each once.
std::optional<RequestError> checkNumbers(const Puzzle& puzzle, std::vector<int> discs,
                                         const std::string& text) {
    const int limit = kMaxSize * puzzle.piecesPerSize();
    const auto count = static_cast<int>(discs.size());
    if (count > limit)
        return RequestError{TooManyPieces, text, limit};
    std::ranges::sort(discs);
    if (const auto repeat = std::ranges::adjacent_find(discs); repeat != discs.end())
        return RequestError{RepeatedDisc, text, *repeat};
    for (int disc = 1; disc <= count; ++disc) {
        if (discs[disc - 1] != disc)
            return RequestError{MissingDisc, text, disc};
    }
    if (count % puzzle.piecesPerSize() != 0)
        return RequestError{OddDiscCount, text};
    return std::nullopt;
}

Outcome readTowers(const Puzzle& puzzle, int pegs, const std::string& text) {
    const std::string word = squeezed(text);
    if (word.size() == 1 && word[0] >= 'a' && word[0] < 'a' + pegs)
        return Placement(word[0] - 'a');
    const auto piles = readPiles(text);
    if (!piles || piles->size() == 1)
        return RequestError{NotAPosition, text, pegs};
    if (std::ssize(*piles) != pegs)
        return RequestError{WrongPegCount, text, static_cast<int>(piles->size()), pegs};
    std::vector<int> discs;
    for (const auto& pile : *piles)
        discs.insert(discs.end(), pile.begin(), pile.end());
    if (auto error = checkNumbers(puzzle, discs, text))
        return *error;

    Position position(static_cast<int>(discs.size()), 0);
    for (int peg = 0; peg < pegs; ++peg) {
        int below = 0;
        for (const int disc : (*piles)[peg]) {
            if (below != 0 && disc > below) {
                if (puzzle.twins == Twins::None || twinOf(disc) != below)
                    return RequestError{LargerOnSmaller, text, disc, below};
                position.setReversedPairs(position.reversedPairs() | bitOf(pairOf(disc)));
            }
            position.put(disc, peg);
            below = disc;
        }
    }
    return Placement(position);
}

} // namespace

Outcome readPlacement(const Puzzle& puzzle, int places, const std::string& text) {
    Outcome outcome = !puzzle.board->hasPegs ? readRings(text) : readTowers(puzzle, places, text);
    if (outcome)
        return outcome;
    RequestError error = outcome.error();
    error.puzzle = &puzzle;
    return error;
}

Position positionOf(const Placement& placement, int pieces) {
    if (const int* place = std::get_if<int>(&placement))
        return {pieces, *place};
    return std::get<Position>(placement);
}

} // namespace hanoi
