#include "check/reading/ring_lines.h"

namespace hanoi::check {
namespace {

// A string of ones and zeros that is no position is a number after all.
Token asNumber(std::uint64_t bits, int digits) {
    constexpr int kMostDigits = 9;
    std::uint32_t value = 0;
    for (int digit = 0; digit < std::min(digits, kMostDigits); ++digit)
        value = value * 10 + ((bits >> digit) & 1);
    return {Kind::Number, 0, value};
}

// `1 1 0` or `[1, 1, 0]` at the end of a line.
void takeSpacedBits(std::vector<Token>& tokens, int width, RingLine& line) {
    std::size_t begin = tokens.size();
    std::uint64_t bits = 0;
    int digits = 0;
    for (; begin > 0 && digits < kMaxSize && digits != width; --begin) {
        const Token& token = tokens[begin - 1];
        if (token.kind == Kind::Number && token.value <= 1) {
            bits = bits << 1 | token.value;
            ++digits;
        } else if (!token.isMark(',') && (token.kind != Kind::Close || digits > 0)) {
            break;
        }
    }
    if (digits >= 3 && (width == kUnsaid || digits == width)) {
        line.bits = bits;
        line.width = digits;
        tokens.resize(begin);
    }
}

// A heading's own numbers and words say nothing, but moves may follow its colon.
Tokens afterHeading(Tokens tokens, RingLine& line) {
    const auto isHeading = [](const Token& token) {
        return token.kind == Kind::Prompt || token.kind == Kind::Summary ||
               token.kind == Kind::Discs;
    };
    const auto word = std::ranges::find_if(tokens, isHeading);
    if (word == tokens.end())
        return tokens;
    line.isHeading = true;
    const auto colon = std::find_if(word, tokens.end(), [](const Token& token) {
        return token.isMark(':') || token.isMark('?');
    });
    const auto directs = [](Tokens part) {
        return std::ranges::count(part, Kind::On, &Token::kind) +
               std::ranges::count(part, Kind::Off, &Token::kind);
    };
    if (const Tokens before(tokens.begin(), word); directs(before) > 2) {
        line.isHeading = false;
        return before;
    }
    const Tokens after(colon, tokens.end());
    return directs(after) > 0 ? after : Tokens();
}

} // namespace

RingLine readRingLine(Tokenizer& words, std::string_view bytes, int width) {
    RingLine line;
    std::vector<Token>& all = words.split(bytes);
    for (std::size_t at = all.size(); at-- > 0;) {
        if (all[at].kind != Kind::Bits)
            continue;
        const std::uint64_t bits = words.bitsOf(all[at]);
        if (line.width == 0 && (width == kUnsaid || all[at].digits == width)) {
            line.bits = bits;
            line.width = all[at].digits;
            all[at] = {Kind::Filler};
        } else {
            all[at] = asNumber(bits, all[at].digits);
        }
    }
    if (line.width == 0 && width != 0)
        takeSpacedBits(all, width, line);

    const Tokens tokens = afterHeading(all, line);
    const bool wordsDirect = has(tokens, Kind::On) || has(tokens, Kind::Off);
    const auto kindAt = [&](std::size_t at) {
        return at < tokens.size() ? tokens[at].kind : Kind::Word;
    };
    std::size_t usedStep = tokens.size();
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& token = tokens[at];
        if (token.kind == Kind::Number) {
            const bool afterStep = kindAt(at - 1) == Kind::Step && usedStep != at - 1;
            if (!afterStep && (kindAt(at + 1) != Kind::Step || (kindAt(at + 2) == Kind::Number &&
                                                                kindAt(at - 1) != Kind::Ordinal))) {
                line.items.push_back(token);
                continue;
            }
            line.step = line.step.value_or(token.value);
            usedStep = afterStep ? usedStep : at + 1;
        } else if (token.kind == Kind::On || token.kind == Kind::Off) {
            // In "take off" and "on -> off" the last word decides.
            if (!line.items.empty() && line.items.back().kind != Kind::Number)
                line.items.pop_back();
            line.items.push_back(token);
        } else if (!wordsDirect && (token.kind == Kind::Plus || token.kind == Kind::Minus) &&
                   kindAt(at + 1) == Kind::Number) {
            line.items.push_back({token.kind == Kind::Plus ? Kind::On : Kind::Off});
        }
        line.hasWords = line.hasWords || token.kind == Kind::Word;
        line.namesRing = line.namesRing || token.kind == Kind::Disc;
    }
    return line;
}

} // namespace hanoi::check
