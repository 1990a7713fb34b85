#include "program/running/gdb.h"

#include "program/running/tools.h"

#include <QRegularExpression>

namespace hanoi::program {
namespace {

// gdb writes a byte past ASCII in octal. `keepsOthers` leaves every other escape as it is.
QString withoutEscapes(const QString& text, bool keepsOthers) {
    const QByteArray bytes = text.toUtf8();
    QByteArray plain;
    for (qsizetype at = 0; at < bytes.size(); ++at) {
        if (bytes[at] != '\\' || at + 1 == bytes.size()) {
            plain += bytes[at];
        } else if (const int byte = bytes.mid(at + 1, 3).toInt(nullptr, 8); byte > 127) {
            plain += static_cast<char>(byte);
            at += 3;
        } else {
            plain += bytes.mid(at + (keepsOthers ? 0 : 1), keepsOthers ? 2 : 1);
            ++at;
        }
    }
    return QString::fromUtf8(plain);
}

} // namespace

Gdb::Gdb(const Scratch& scratch, const Limits& limits)
    : process_({.program = pathOf(Tool::Gdb),
                // Its scripts are not needed, and loading them is half of its start.
                .arguments = {"--nx", "--quiet", "--interpreter=mi2", "--data-directory=."},
                .folder = scratch.path(),
                .input = "input",
                .converses = true,
                .megabytes = limits.megabytes,
                // With the last of these set, gdb's Python makes it write a byte at a time.
                .environment = {"SHELL=/bin/sh", "DEBUGINFOD_URLS=", "LANGUAGE=C",
                                "PYTHONUNBUFFERED="}}) {}

QString Gdb::awaitLine(const QByteArrayList& starts) {
    while (!stopped_) {
        const auto line = process_.readLine(kGlance);
        if (line && std::ranges::any_of(
                        starts, [&](const QByteArray& start) { return line->startsWith(start); }))
            return QString::fromUtf8(*line);
        if (!line)
            stopped_ = process_.waitForEnd(0) ? Ending::NotRun : guard_();
    }
    return {};
}

QString Gdb::ask(const QByteArrayList& commands) {
    // Only the last has a token, by which its result is known.
    QByteArrayList lines = commands;
    lines.back().prepend('1');
    process_.send(lines.join('\n') + '\n');
    return awaitLine({"1^"}).mid(1);
}

QString Gdb::resume(const QByteArray& command) {
    if (!stopped_)
        stopped_ = guard_();
    process_.send('2' + command + '\n');
    return awaitLine({"*stopped", "2^error"});
}

QStringList fieldsOf(const QString& record, const QString& name, qsizetype most) {
    static const QRegularExpression field(R"re(([\w-]++)="((?:[^"\\]++|\\.)*+)")re");
    QStringList values;
    for (const QRegularExpressionMatch& match : field.globalMatch(record)) {
        if (match.capturedView(1) == name)
            values.append(withoutEscapes(match.captured(2), false));
        if (values.size() == most)
            break;
    }
    return values;
}

Given givenByGdb(const QString& parameter, const QString& value) {
    static const QString literal = R"re("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)+')re";
    static const QRegularExpression parts(
        R"(^(?:\([^)]*\) )?@?(0x[0-9a-f]+)?(?: <(\w+)[^>]*>)?:? ?(.*)$)");
    static const QRegularExpression text(
        "^(?:-?\\d+ |{_M_dataplus = .*?_M_p = 0x\\w+ (?:<[^>]*> )?)?(" + literal + ')');
    static const QRegularExpression firstText(literal);
    const QRegularExpressionMatch match = parts.match(withoutEscapes(value, true));
    const QString address = match.captured(1);
    const QString symbol = match.captured(2);
    const QString rest = match.captured(3);
    if (const QString quoted = text.match(rest).captured(1); !quoted.isEmpty())
        return {parameter, quoted};
    if (!rest.isEmpty() && !rest.startsWith(u'{') && !rest.startsWith(u'<'))
        return {parameter, rest.section("::", -1)};
    // A structure that holds a name goes by that. The bytes of a container are none.
    const QString name = rest.contains("_M_") && !rest.contains("_M_dataplus")
                             ? QString()
                             : firstText.match(rest).captured();
    if (!name.isEmpty())
        return {parameter, name, address};
    return {parameter,
            !symbol.isEmpty()   ? symbol
            : address.isEmpty() ? "{…}"
                                : "@" + address.right(4),
            address};
}

QString plainFunctionName(QString name) {
    static const QRegularExpression arguments(R"(<[^<>]*>|\[abi:\w+\])");
    if (name.contains("operator()"))
        return "lambda";
    while (name.contains(arguments))
        name.remove(arguments);
    return name.section("::", -1).section(u'(', 0, 0).trimmed();
}

} // namespace hanoi::program
