#include "program/outline.h"

#include "program/spans.h"

#include <QRegularExpression>

namespace hanoi::program {
namespace {

QRegularExpression inAnyScript(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::UseUnicodePropertiesOption);
}

qsizetype countOf(const QString& name, const QRegularExpression& pattern, const QString& text) {
    qsizetype count = 0;
    for (const QRegularExpressionMatch& match : pattern.globalMatch(text))
        count += match.capturedView(1) == name ? 1 : 0;
    return count;
}

bool hasWord(const QString& text, const QString& name) {
    static const QRegularExpression word = inAnyScript(R"((\w+))");
    return countOf(name, word, text) > 0;
}

// Not of a method with the same name on another object.
qsizetype callsOf(const QString& function, const QString& text) {
    static const QRegularExpression call =
        inAnyScript(R"((?:\bself\.|\bthis->|(?<![\w.>]))(\w+)\s*\()");
    return countOf(function, call, text);
}

qsizetype indentOf(const QString& line) {
    return line.indexOf(line.trimmed());
}

} // namespace

Outline::Outline(const Source& source)
    : lines_(source.text.split(u'\n')), indentsBlocks_(source.dialect == Dialect::Python) {
    int open = 0;
    for (QString& line : lines_) {
        for (const Span& span : spansOf(line, source.dialect, open)) {
            if (span.kind == Span::Kind::Comment || span.kind == Span::Kind::Text)
                line.replace(span.begin, span.length, QString(span.length, u' '));
        }
    }
}

bool Outline::mentions(int line, const QString& name) const {
    return hasWord(code(line), name);
}

bool Outline::isTest(int line) const {
    static const QRegularExpression test(R"(\b(if|elif|switch|case)\b|\?)");
    return code(line).contains(test);
}

int Outline::headOf(const Activation& call) const {
    // Python begins a function at its decorators.
    constexpr int kFarthest = 6;
    for (int away = 0; away < kFarthest; ++away) {
        if (const int line = call.head + (indentsBlocks_ ? away : -away);
            mentions(line, call.function))
            return line;
    }
    return call.head;
}

int Outline::endOfBody(int head) const {
    qsizetype depth = 0;
    for (int line = head; line <= lines_.size(); ++line) {
        const QString text = code(line);
        if (indentsBlocks_ && line > head && !text.trimmed().isEmpty() &&
            indentOf(text) <= indentOf(code(head)))
            return line - 1;
        depth += text.count(u'{') - text.count(u'}');
        if (!indentsBlocks_ && depth <= 0 && text.contains(u'}'))
            return line;
    }
    return static_cast<int>(lines_.size());
}

bool Outline::callsItself(const Activation& call, int line) const {
    return line != headOf(call) && callsOf(call.function, code(line)) > 0;
}

bool Outline::collects(int line) const {
    static const QRegularExpression adds(
        R"(\.(append|push_back|emplace_back)\b|(\+=|\breturn)\s*\[\s*[^\]])");
    return code(line).contains(adds);
}

bool Outline::returnsASum(int line) const {
    static const QRegularExpression sum(R"(\breturn\b[^[]*\+|\]\s*\+)");
    return code(line).contains(sum);
}

bool Outline::counts(int line) const {
    static const QRegularExpression counting(R"(\breturn\b[\s(]*[1-9]|\+\+|\+=?\s*[1-9])");
    return code(line).contains(counting);
}

int Outline::selfCalls(const Activation& call) const {
    const int head = headOf(call);
    qsizetype count = callsOf(call.function, code(head)) > 0 ? -1 : 0;
    for (int line = head, end = endOfBody(head); line <= end; ++line)
        count += callsOf(call.function, code(line));
    return static_cast<int>(count);
}

std::vector<int> Outline::settersFor(const Activation& call, int line) const {
    static const QRegularExpression setting = inAnyScript(
        R"((\w+)\s*(?:[-+*^]?=(?!=)|--|\+\+)|(?:--|\+\+)(\w+)|^\s*(\w+)\s*,[\w\s,]*=(?!=)|\bswap\s*\(\s*(\w+))");
    const QString handed = code(line).section(u'(', 1);
    std::vector<int> setters;
    const int head = headOf(call);
    for (int other = head + 1, end = endOfBody(head); other <= end; ++other) {
        if (other == line || callsOf(call.function, code(other)) > 0)
            continue;
        for (const QRegularExpressionMatch& match : setting.globalMatch(code(other))) {
            const QString name = match.captured(match.lastCapturedIndex());
            if (hasWord(handed, name)) {
                setters.push_back(other);
                break;
            }
        }
    }
    return setters;
}

} // namespace hanoi::program
