#include "check/reading/tokenizer.h"

#include <QRegularExpression>

namespace hanoi::check {
namespace {

constexpr std::size_t kMostWords = 1 << 16;
constexpr std::uint32_t kLargestNumber = 400'000'000;

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isLetter(char byte) {
    return ((byte | 0x20) >= 'a' && (byte | 0x20) <= 'z') || (byte & 0x80) != 0;
}

bool isLatin(QChar letter) {
    return letter.isLetter() && letter.unicode() < 0x2000;
}

// The ASCII that a full-width character, a dash or an arrow of three bytes stands for.
char plainFor(char32_t code) {
    constexpr std::u32string_view kFancy = U"　。、【】—–−─―“”‘’→⇒⟶⟹➔➜➡➞⇨▶►》←⇐⟵\ufeff\u200b";
    constexpr std::string_view kPlain = " .,[]-----    >>>>>>>>>>>><<<  ";
    static_assert(kFancy.size() == kPlain.size());
    if (code >= 0xff01 && code <= 0xff5e)
        return static_cast<char>(code - 0xff01 + '!');
    if (code >= 0x4e00 && code < 0xa000)
        return 0;
    const std::size_t at = kFancy.find(code);
    return at == std::u32string_view::npos ? '\0' : kPlain[at];
}

std::string_view fold(std::string_view line, std::string& folded) {
    if (std::ranges::none_of(line, [](char byte) { return (byte & 0x80) != 0; }))
        return line;
    folded.clear();
    for (std::size_t at = 0; at < line.size(); ++at) {
        char plain = 0;
        if ((line[at] & 0xf0) == 0xe0 && at + 2 < line.size())
            plain = plainFor((line[at] & 0xf) << 12 | (line[at + 1] & 0x3f) << 6 |
                             (line[at + 2] & 0x3f));
        folded += plain != 0 ? plain : line[at];
        at += plain != 0 ? 2 : 0;
    }
    return folded;
}

int chineseDigit(QChar character) {
    return character == u'两'
               ? 2
               : static_cast<int>(QStringView(u"零一二三四五六七八九").indexOf(character));
}

// Reads one number such as 一百二十三. Two digits in a row, as in 下一二, are two numbers.
qsizetype addChineseNumber(const QString& run, qsizetype at, std::vector<Token>& tokens) {
    std::uint32_t total = 0;
    std::uint32_t digit = 0;
    const qsizetype begin = at;
    for (; at < run.size(); ++at) {
        const QChar character = run[at];
        const int unit = character == u'十'   ? 10
                         : character == u'百' ? 100
                         : character == u'千' ? 1000
                                              : 0;
        if (unit != 0) {
            total += std::max(digit, 1U) * unit;
            digit = 0;
        } else if (digit == 0 && chineseDigit(character) >= 0) {
            digit = chineseDigit(character);
        } else {
            break;
        }
    }
    if (at > begin)
        tokens.push_back({Kind::Number, 0, total + digit});
    return at;
}

// "AC" is two pegs, but "be" is a word.
bool isTwoPegs(const QString& letters) {
    const auto within = [&](char16_t low, char16_t high) {
        return std::ranges::all_of(letters, [=](QChar c) { return c >= low && c <= high; });
    };
    return letters.size() == 2 &&
           (within(u'A', u'H') || within(u'a', u'd') || within(u'X', u'Z') || within(u'x', u'z'));
}

} // namespace

Tokenizer::Tokenizer(Lexicon lexicon, bool keepsBits)
    : lexicon_(std::move(lexicon)), keepsBits_(keepsBits), words_(1) {}

std::vector<Token>& Tokenizer::split(std::string_view line) {
    tokens_.clear();
    bits_.clear();
    line = fold(line, folded_);
    for (std::size_t at = 0; at < line.size();) {
        if (line[at] == ' ')
            ++at;
        else if (isDigit(line[at]))
            at = takeNumber(line, at);
        else
            at = isLetter(line[at]) ? takeLetters(line, at) : takeMark(line, at);
    }
    return tokens_;
}

std::size_t Tokenizer::takeNumber(std::string_view line, std::size_t at) {
    const std::size_t begin = at;
    std::uint32_t value = 0;
    for (; at < line.size() && isDigit(line[at]); ++at)
        value = std::min(value * 10 + (line[at] - '0'), kLargestNumber);
    const std::string_view digits = line.substr(begin, at - begin);
    if (keepsBits_ && digits.size() >= 2 && digits.size() <= 64 &&
        digits.find_first_not_of("01") == std::string_view::npos) {
        std::uint64_t bits = 0;
        for (std::size_t bit = 0; bit < digits.size(); ++bit)
            bits |= std::uint64_t{digits[bit] == '1'} << bit;
        tokens_.push_back({Kind::Bits, static_cast<std::uint8_t>(digits.size()),
                           static_cast<std::uint32_t>(bits_.size())});
        bits_.push_back(bits);
    } else {
        tokens_.push_back({Kind::Number, 0, value});
    }
    return at;
}

std::size_t Tokenizer::takeLetters(std::string_view line, std::size_t at) {
    const std::size_t begin = at;
    while (at < line.size() && isLetter(line[at]))
        ++at;
    const std::string_view run = line.substr(begin, at - begin);
    if (const auto known = runs_.find(run); known != runs_.end()) {
        for (const Token& token : known->second)
            tokens_.push_back(token);
        return at;
    }
    std::vector<Token> tokens;
    addRun(QString::fromUtf8(run.data(), std::ssize(run)), tokens);
    std::erase_if(tokens, [](const Token& token) { return token.kind == Kind::Filler; });
    tokens_.insert(tokens_.end(), tokens.begin(), tokens.end());
    if (runs_.size() < kMostWords)
        runs_.emplace(keys_.emplace_back(run), std::move(tokens));
    return at;
}

std::size_t Tokenizer::takeMark(std::string_view line, std::size_t at) {
    const char mark = line[at];
    const auto add = [&](Kind kind) {
        tokens_.push_back({kind, 0, static_cast<std::uint32_t>(mark)});
    };
    // The tail of an arrow may be any length.
    std::size_t end = at;
    while (end < line.size() && std::string_view("-=~<>").find(line[end]) != std::string_view::npos)
        ++end;
    if (end > at) {
        const std::string_view sign = line.substr(at, end - at);
        if (sign.find('>') != std::string_view::npos)
            tokens_.push_back({Kind::Arrow});
        else if (sign.front() == '<')
            tokens_.push_back({Kind::BackArrow});
        else
            add(sign == "-" ? Kind::Minus : Kind::Break);
        return end;
    }
    if (mark == '[' || mark == '(' || mark == '{')
        add(Kind::Open);
    else if (mark == ']' || mark == ')' || mark == '}')
        add(Kind::Close);
    else if (mark == '+')
        add(Kind::Plus);
    else if (mark > ' ' && std::string_view("\"'`_#*").find(mark) == std::string_view::npos)
        add(Kind::Break);
    return at + 1;
}

void Tokenizer::addRun(const QString& run, std::vector<Token>& tokens) {
    for (qsizetype at = 0; at < run.size();) {
        qsizetype end = at;
        while (end < run.size() && isLatin(run[end]))
            ++end;
        if (end > at)
            addLatin(run.mid(at, end - at), tokens);
        at = end > at ? end : addOther(run, at, tokens);
    }
}

void Tokenizer::addLatin(const QString& letters, std::vector<Token>& tokens) {
    QStringList parts{letters};
    if (!lexicon_.contains(letters.toLower())) {
        // Words printed without spaces, as in "fromAtoC" or "TowerB".
        static const QRegularExpression boundary("(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=to(?![a-z]))");
        const QStringList pieces =
            isTwoPegs(letters) ? QStringList{letters[0], letters[1]} : letters.split(boundary);
        if (std::ranges::all_of(
                pieces, [&](const QString& piece) { return lexicon_.contains(piece.toLower()); }))
            parts = pieces;
    }
    for (const QString& part : parts)
        tokens.push_back(tokenFor(part.toLower()));
}

qsizetype Tokenizer::addOther(const QString& run, qsizetype at, std::vector<Token>& tokens) {
    constexpr qsizetype kLongestWord = 4;
    for (qsizetype length = std::min(kLongestWord, run.size() - at); length > 0; --length) {
        if (lexicon_.contains(run.mid(at, length))) {
            tokens.push_back(tokenFor(run.mid(at, length)));
            return at + length;
        }
    }
    if (const qsizetype end = addChineseNumber(run, at, tokens); end > at)
        return end;
    if (run[at].isLetter())
        tokens.push_back(tokenFor(run.mid(at, 1)));
    return at + 1;
}

Token Tokenizer::tokenFor(const QString& word) {
    const Kind kind = lexicon_.value(word, Kind::Word);
    if (!indices_.contains(word) && (words_.size() < kMostWords || kind != Kind::Word)) {
        indices_.insert(word, static_cast<std::uint32_t>(words_.size()));
        words_.push_back(word);
    }
    return {kind, 0, indices_.value(word)};
}

} // namespace hanoi::check
