#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <string>

namespace hanoi::check {

// clang-format off
#define HANOI_KINDS(...) enum class Kind : std::uint8_t { __VA_ARGS__ }; \
                         inline constexpr const char* kKindNames = #__VA_ARGS__;
HANOI_KINDS(
    // What varies from move to move. All but a number could name a peg, even N, the letter n.
    Number, Circled, Name, N, Source, Spare, Target,
    // Punctuation. A colon may be = or ?, and a bar | or /.
    Comma, Colon, Bar, Break, Open, Close, Minus, Plus,
    // Words that say nothing of a move: any, the plural "moves", and such as "at most".
    Word, Moves, Limit,
    // What stands between a noun and its number: "no.", 第 and 个.
    Filler, Ordinal, Counter,
    Disc, Discs, Peg, Step,
    From, Via, To, Arrow, BackArrow,
    On, Off,
    // Words of a request for input, and of a heading or a total.
    Prompt, Summary
)
// clang-format on

struct Token {
    Kind kind = Kind::Word;
    std::uint32_t value = 0; // A number, a mark's character, or a word's hash.

    bool isAmong(Kind first, Kind last) const { return kind >= first && kind <= last; }
    bool isValue() const { return kind <= Kind::Target; }
    bool isName() const { return isAmong(Kind::Name, Kind::Target); }
    bool isRole() const { return isAmong(Kind::Source, Kind::Target); }
    bool isMark() const { return isAmong(Kind::Comma, Kind::Plus); }
    bool isWord() const { return isAmong(Kind::Word, Kind::Limit); }
    // It asks, or speaks of the whole task.
    bool announces() const { return kind >= Kind::Prompt || kind == Kind::Discs; }
    bool isLink() const { return isAmong(Kind::From, Kind::BackArrow); }
    // Equal for two tokens that could stand in the same place of one printed sentence.
    char32_t form() const {
        return static_cast<char32_t>(isName() ? Kind::Name : kind) << 24 |
               (kind == Kind::Word || isMark() ? value & 0xffffff : 0);
    }
    bool operator==(const Token&) const = default;
};

using Tokens = std::span<const Token>;

inline bool sameForm(const Token& one, const Token& other) {
    return one.form() == other.form();
}

inline std::u32string formOf(Tokens tokens) {
    std::u32string form(tokens.size(), 0);
    std::ranges::transform(tokens, form.begin(), &Token::form);
    return form;
}

// Past either end there is a plain word.
inline Kind kindAt(Tokens tokens, std::size_t at) {
    return at < tokens.size() ? tokens[at].kind : Kind::Word;
}

inline bool has(Tokens tokens, Kind kind) {
    return std::ranges::find(tokens, kind, &Token::kind) != tokens.end();
}

inline bool hasLink(Tokens tokens) {
    return std::ranges::any_of(tokens, &Token::isLink);
}

inline bool announces(Tokens tokens) {
    return std::ranges::any_of(tokens, &Token::announces);
}

inline int valueCount(Tokens tokens) {
    return static_cast<int>(std::ranges::count_if(tokens, &Token::isValue));
}

inline Token valueAt(Tokens tokens, int field) {
    return *std::ranges::find_if(
        tokens, [&](const Token& token) { return token.isValue() && field-- == 0; });
}

// Step numbers rise seven times in ten, whatever slips and new runs they have.
inline bool mostlyRises(int rises, int chances) {
    return rises > 0 && rises * 10 >= chances * 7;
}

} // namespace hanoi::check
