#include "program/spans.h"

#include <QRegularExpression>

namespace hanoi::program {
namespace {

// The groups are in the order of Span::Kind, and the last is what may run on over several lines.
const QRegularExpression& spanPattern(Dialect dialect) {
    static const QString textAndNumber =
        R"(|("(?:\\.|[^"\\])*+"?|'(?:\\.|[^'\\])*+'?)|(\b\d[\w.]*)|)";
    static const QRegularExpression python(
        R"((?!"""|''')(?:(#.*))" + textAndNumber +
        R"(\b(False|None|True|and|as|assert|break|class|continue|def|del|elif|else|except|finally|)"
        R"(for|from|global|if|import|in|is|lambda|nonlocal|not|or|pass|raise|return|try|while|)"
        R"(with|yield)\b)|("""|'''))");
    static const QRegularExpression c(
        "(//.*)" + textAndNumber +
        R"((^\s*#\s*\w+|\b(?:auto|bool|break|case|char|class|const|continue|default|delete|do|)"
        R"(double|else|enum|false|float|for|if|inline|int|long|namespace|new|private|public|)"
        R"(return|short|sizeof|static|struct|switch|template|true|typedef|unsigned|using|void|)"
        R"(while)\b)|(/\*))");
    return dialect == Dialect::Python ? python : c;
}

} // namespace

std::vector<Span> spansOf(const QString& line, Dialect dialect, int& open) {
    static const QStringList openers{"", "/*", R"(""")", "'''"};
    constexpr int kOpenerGroup = 5;
    std::vector<Span> spans;
    for (qsizetype begin = 0, at = 0; at < line.size();) {
        if (open > 0) {
            const QString closer = open == 1 ? "*/" : openers[open];
            const qsizetype end = line.indexOf(closer, at);
            at = end < 0 ? line.size() : end + closer.size();
            spans.push_back(
                {open == 1 ? Span::Kind::Comment : Span::Kind::Text, begin, at - begin});
            open = end < 0 ? open : 0;
            continue;
        }
        const QRegularExpressionMatch match = spanPattern(dialect).match(line, at);
        if (!match.hasMatch())
            break;
        begin = match.capturedStart();
        at = match.capturedEnd();
        if (match.lastCapturedIndex() != kOpenerGroup) {
            spans.push_back(
                {static_cast<Span::Kind>(match.lastCapturedIndex() - 1), begin, at - begin});
            continue;
        }
        open = static_cast<int>(openers.indexOf(match.captured()));
        if (at == line.size())
            spans.push_back(
                {open == 1 ? Span::Kind::Comment : Span::Kind::Text, begin, at - begin});
    }
    return spans;
}

} // namespace hanoi::program
