#pragma once

#include <algorithm>
#include <cstdint>
#include <span>

namespace hanoi::check {

enum class Kind : std::uint8_t {
    // What varies from one move to the next.
    Number,
    Name, // Could be a peg.
    Bits,
    // Punctuation.
    Break,
    Open,
    Close,
    Minus,
    Plus,
    // Words and signs, by what they say about the values beside them.
    Word,
    Filler, // Stands between a noun and its number: "disc no. 3".
    Ordinal,
    Counter, // 个
    Disc,
    Discs,
    Peg,
    Step,
    From,
    To,
    Via,
    Arrow,
    BackArrow,
    On,
    Off,
    Prompt,  // Belongs to a request for input.
    Summary, // Belongs to a heading or a total.
};

struct Token {
    Kind kind = Kind::Word;
    std::uint8_t digits = 0;
    // A number's value, a mark's character, or an index into the tokenizer's words or bit strings.
    std::uint32_t value = 0;

    bool isValue() const { return kind <= Kind::Bits; }
    bool isPunctuation() const { return kind >= Kind::Break && kind <= Kind::Plus; }
    bool isLink() const { return kind >= Kind::From && kind <= Kind::BackArrow; }
    bool isMark(char mark) const { return isPunctuation() && value == static_cast<unsigned>(mark); }
    // Equal for two tokens that could stand in the same place of one printed sentence.
    char32_t form() const {
        return static_cast<char32_t>(kind) << 24 |
               (kind == Kind::Word || isPunctuation() ? value : 0);
    }
};

using Tokens = std::span<const Token>;

inline bool has(Tokens tokens, Kind kind) {
    return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

inline int valueCount(Tokens tokens) {
    return static_cast<int>(std::ranges::count_if(tokens, &Token::isValue));
}

} // namespace hanoi::check
