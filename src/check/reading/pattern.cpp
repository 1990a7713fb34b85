#include "check/reading/pattern.h"

namespace hanoi::check {
namespace {

QChar letterFor(Kind kind) {
    return QChar(0x100 + static_cast<int>(kind));
}

} // namespace

Pattern::Pattern(const QString& words) {
    static const QStringList kinds = QString(kKindNames).split(", ");
    static const QHash<QString, QString> groups{
        {"Value", "Number-Target"}, {"Name", "Name-Target"},    {"Role", "Source-Target"},
        {"Mark", "Comma-Plus"},     {"Link", "From-BackArrow"},
    };
    static const QRegularExpression edge(R"(\b)");
    QStringList parts = words.split(edge);
    for (QString& part : parts) {
        const QStringList ends = groups.value(part, part).split(u'-');
        const auto letter = [&](const QString& end) { return letterFor(Kind(kinds.indexOf(end))); };
        if (kinds.contains(ends[0]))
            part = QString("[%1-%2]").arg(letter(ends[0]), letter(ends.last()));
    }
    expression_.setPattern(parts.join("").remove(u' '));
}

std::vector<Tokens> Pattern::find(Tokens tokens) const {
    constexpr std::size_t kLongestLine = 512;
    if (tokens.size() > kLongestLine)
        return {};
    QString kinds(std::ssize(tokens), u' ');
    std::ranges::transform(tokens, kinds.begin(), letterFor, &Token::kind);
    const QRegularExpressionMatch match = expression_.match(kinds);
    std::vector<Tokens> groups;
    for (int group = 0; group <= match.lastCapturedIndex(); ++group)
        groups.push_back(tokens.subspan(std::max<qsizetype>(match.capturedStart(group), 0),
                                        match.capturedLength(group)));
    return groups;
}

} // namespace hanoi::check
