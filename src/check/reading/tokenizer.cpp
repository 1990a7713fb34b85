#include "check/reading/tokenizer.h"

#include "text/numbers.h"

namespace hanoi::check {
namespace {

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

// With the ASCII that full-width characters, dashes and arrows stand for.
QString folded(const QByteArray& bytes) {
    constexpr QStringView kFancy = u"。【】—–−─―“”‘’→⇒⟶⟹➔➜➡➞⇨▶►》←⇐⟵\u200b";
    constexpr QStringView kPlain = u".[]-----    >>>>>>>>>>>><<< ";
    static_assert(kFancy.size() == kPlain.size());
    QString text = halfWidth(bytes);
    for (QChar& letter : text)
        letter = kFancy.contains(letter) ? kPlain[kFancy.indexOf(letter)] : letter;
    return text;
}

// In `1.0->2` the stop ends a step number, and the 0 is a peg like the whole number after it.
bool isDecimalZero(std::string_view rest) {
    static const QRegularExpression zero(R"(^\.0(?!\d|[^\dA-Z]+\d\D*$| *[-=]*> *\d(?!\.0)))");
    return rest.starts_with(".0") && QString::fromUtf8(rest.substr(0, 64)).contains(zero);
}

// 1,023 is one number, unless its commas are those of a table. So is 1.0.
Token takeNumber(std::string_view line, std::size_t& at) {
    constexpr std::uint32_t kLargestNumber = 400'000'000;
    const bool isCell = at > 0 && line[at - 1] == ',';
    std::uint32_t value = 0;
    for (; at < line.size(); ++at) {
        if (isDigit(line[at]))
            value = std::min(value * 10 + (line[at] - '0'), kLargestNumber);
        else if (isCell || line[at] != ',' ||
                 std::min(line.find_first_not_of("0123456789", at + 1), line.size()) != at + 4)
            break;
    }
    at += isDecimalZero(line.substr(at)) ? 2 : 0;
    return {Kind::Number, value};
}

// One number such as 一百二十三, or of full-width or circled digits.
std::uint32_t valueOf(const QString& numerals) {
    constexpr QStringView kNumerals = u"零一二三四五六七八九两十百千";
    constexpr std::array kValues{0U, 1U, 2U, 3U, 4U, 5U, 6U, 7U, 8U, 9U, 2U, 10U, 100U, 1000U};
    std::uint32_t total = numerals.normalized(QString::NormalizationForm_KC).left(8).toUInt();
    std::uint32_t digit = 0;
    for (const QChar numeral : numerals) {
        const std::uint32_t value = kValues[std::max<qsizetype>(kNumerals.indexOf(numeral), 0)];
        total += value < 10 ? 0 : std::max(digit, 1U) * value;
        digit = value < 10 ? value : 0;
    }
    return total + digit;
}

Kind kindOfSign(const QString& sign) {
    using enum Kind;
    constexpr std::array kKinds{Break, Comma, Colon, Colon, Colon, Bar,   Bar, Open,
                                Open,  Open,  Close, Close, Close, Minus, Plus};
    const qsizetype at = sign.size() == 1 ? QStringView(u",:=?/|[({])}-+").indexOf(sign) : -1;
    return sign.contains(u'>') ? Arrow : sign[0] == u'<' ? BackArrow : kKinds[at + 1];
}

} // namespace

// Chinese has no spaces, so its known words are looked for, each before those that begin it. Two
// digits in a row, as in 下一二, are two numbers. The tail of an arrow may be any length.
Tokenizer::Tokenizer(Lexicon lexicon) : lexicon_(std::move(lexicon)) {
    QStringList chinese = lexicon_.keys().filter(QRegularExpression(R"(^[\x{2000}-\x{ffff}]+$)"));
    std::ranges::sort(chinese, std::greater());
    pieces_.setPattern(
        QString(R"(%1|[^\P{L}\x{2000}-\x{ffff}]+|(\d+|[①-⑳㉑-㊿]|(?:%2?[十百千]零?)+%2?|%2))"
                R"(|\p{L}|([-=~<>]+|(?!["'`_#*])[!-~]))")
            .arg(chinese.join(u'|'), "[零一二三四五六七八九两]"));
}

std::vector<Token>& Tokenizer::split(std::string_view line) {
    static const QRegularExpression command(R"([:.][/\\]\pL|^\$$)");
    constexpr qsizetype kMostRuns = 1 << 16;
    const auto endsRun = [](char byte) { return byte == ' ' || byte == ',' || isDigit(byte); };
    tokens_.clear();
    for (std::size_t at = 0; at < line.size();) {
        if (isDigit(line[at])) {
            tokens_.push_back(takeNumber(line, at));
            continue;
        }
        const char* begin = &line[at];
        at = std::find_if(line.begin() + at + 1, line.end(), endsRun) - line.begin();
        const auto run = QByteArray::fromRawData(begin, line.data() + at - begin);
        if (const auto known = runs_.constFind(run); known != runs_.cend()) {
            std::ranges::copy(*known, std::back_inserter(tokens_));
            continue;
        }
        const QString text = folded(run);
        if (text.contains(command)) // A command line says nothing, whatever letters it has.
            return tokens_ = {{Kind::Summary}};
        const auto first = std::ssize(tokens_);
        for (const QRegularExpressionMatch& piece : pieces_.globalMatch(text))
            add(piece.captured(), piece.lastCapturedIndex());
        if (runs_.size() < kMostRuns) // The key must outlive the line.
            runs_[{begin, run.size()}].assign(tokens_.begin() + first, tokens_.end());
    }
    // ② is a peg's name where a move goes to one, and else a number.
    static const Pattern toCircled("Link Peg? Circled");
    const bool areNames = has(tokens_, Kind::Circled) && toCircled.fits(tokens_);
    for (Token& token : tokens_) {
        if (token.kind == Kind::Circled)
            token.kind = areNames ? Kind::Name : Kind::Number;
    }
    return tokens_;
}

void Tokenizer::add(const QString& piece, int group) {
    using enum Kind;
    if (group == 1)
        return tokens_.push_back(
            {piece[0].category() == QChar::Number_Other ? Circled : Number, valueOf(piece)});
    if (group == 2)
        return tokens_.push_back({kindOfSign(piece), piece[0].unicode()});
    // Words printed without spaces, as in "fromAtoC" and "TowerB". "AC" is two pegs, but not "be".
    static const QRegularExpression boundary(
        "(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=to(?![a-z]))|"
        "(?<=^[A-H])(?=[A-H]$)|(?<=^[a-d])(?=[a-d]$)|(?<=^[X-Zx-z])(?=[X-Zx-z]$)");
    const auto isKnown = [&](const QString& word) { return lexicon_.contains(word.toLower()); };
    QStringList words = piece.split(boundary);
    if (isKnown(piece) || !std::ranges::all_of(words, isKnown))
        words = {piece};
    for (const QString& printed : words) {
        const QString word = printed.toLower();
        const Token token{lexicon_.value(word, Word), static_cast<std::uint32_t>(qHash(word))};
        if (token.isName())
            names_[token.value] = pegName(word);
        if (token.kind != Filler)
            tokens_.push_back(token);
    }
}

void Tokenizer::markCaptions() {
    using enum Kind;
    static const Pattern roleAsPeg("Role (?! Peg? Colon? (?!Role) Value)");
    if (std::ranges::none_of(tokens_, &Token::isRole) || roleAsPeg.fits(tokens_))
        return;
    Token last;
    for (Token& token : tokens_) {
        const Kind link = token.kind == Source ? From : token.kind == Spare ? Via : To;
        if (token.isRole()) // In "from target C", the first word says which way it goes.
            token = {last.isLink() ? last.kind : link};
        last = token;
    }
}

} // namespace hanoi::check
