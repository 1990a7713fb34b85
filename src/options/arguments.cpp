#include "options/arguments.h"

#include "options/console.h"
#include "text/numbers.h"
#include "text/outside_text.h"

#include <QCommandLineParser>

namespace hanoi {
namespace {

const std::array<std::pair<const char*, Request::Field Request::*>, 7> kPuzzleFlags{{
    {"puzzle", &Request::puzzle},
    {"n", &Request::size},
    {"pegs", &Request::pegs},
    {"method", &Request::method},
    {"split", &Request::split},
    {"start", &Request::start},
    {"goal", &Request::goal},
}};

Phrase languages(bool allowBoth) {
    return allowBoth ? Phrase::tr("en, zh or both") : Phrase::tr("en or zh");
}

Phrase parseError(const QCommandLineParser& parser, const Flags& flags) {
    std::vector<Phrase> known;
    for (const Flag& flag : flags) {
        known.emplace_back(flag.spelling());
        if (!parser.unknownOptionNames().isEmpty() ||
            !parser.errorText().contains(u'\'' + flag.spelling() + u'\''))
            continue;
        if (flag.valueName.isEmpty())
            return Phrase::tr("%1 takes no value.").with(flag.spelling());
        return Phrase::tr("%1 needs a value: %2.").with(flag.spelling(), flag.help);
    }
    const Flag unknown{parser.unknownOptionNames().value(0), {}, {}};
    return Phrase::tr("There is no flag %1. The flags are %2.")
        .with(quoted(unknown.spelling()), listOf(known));
}

} // namespace

QStringList programArguments(const QString& name, int argc, char** argv) {
    QCoreApplication::setApplicationName(name);
    // Not by way of a passing QCoreApplication: its end would unregister Qt Quick's accessibility.
    QStringList arguments;
    for (const std::string& argument : argumentsInUtf8(argc, argv))
        arguments.append(nameFromBytes(QByteArray::fromStdString(argument)));
    return arguments;
}

Flags commonFlags(bool allowBothLanguages) {
    QStringList ids;
    for (const Puzzle& puzzle : catalogue())
        ids.append(QString::fromUtf8(puzzle.id));
    return {
        {"puzzle", "NAME", ids.join(", ")},
        {"n", "N", Phrase::tr("discs, pairs or rings, from 0 to 64")},
        {"pegs", "N", Phrase::tr("4 to 8, for multi-peg")},
        {"method", "NAME", Phrase::tr("frame-stewart, or two-aside on four pegs")},
        {"split", "K", Phrase::tr("the discs that frame-stewart parks first")},
        {"start", "POSITION",
         Phrase::tr("a peg's letter, or 3,2/1/ and the like; for rings on, off or bits")},
        {"goal", "POSITION",
         Phrase::tr("written like the start; for check also any, which accepts every other peg")},
        {"lang", "LANGUAGE", languages(allowBothLanguages)},
        {"help", {}, Phrase::tr("show this help")},
        {"version", {}, Phrase::tr("show the version")},
    };
}

QString versionNumber() {
    return HANOI_VERSION;
}

QString helpRow(const QString& term, const Phrase& meaning, Language language) {
    return "  " + term.leftJustified(22) + ' ' + meaning.brief(language) + '\n';
}

QString helpTable(const Flags& flags, Language language) {
    QString table;
    for (const Flag& flag : flags)
        table += helpRow(flag.spelling() + ' ' + flag.valueName, flag.help, language);
    return table;
}

Arguments::Arguments(QStringList arguments, const Flags& flags, bool allowBothLanguages) {
    // -2 is a bad value to report with its range and -2.txt is a file, so neither may pass for a
    // flag. No real argument can hold the character that hides their dash.
    constexpr QChar kShield = u'\0';
    for (QString& argument : arguments) {
        if (argument == "--")
            break;
        if (argument.size() > 1 && argument[0] == u'-' && argument[1].isDigit())
            argument.prepend(kShield);
        if (argument == "-h")
            argument = "--help";
    }
    QCommandLineParser parser;
    for (const Flag& flag : flags)
        parser.addOption(QCommandLineOption(flag.name, {}, flag.valueName));
    if (!parser.parse(arguments))
        error_ = parseError(parser, flags);
    for (QString operand : parser.positionalArguments())
        operands_.append(operand.remove(kShield));
    for (const Flag& flag : flags) {
        if (parser.isSet(flag.name))
            values_[flag.name] =
                flag.valueName.isEmpty() ? QString() : parser.value(flag.name).remove(kShield);
    }
    if (!has("lang"))
        return;
    language_ = languageFromCode(value("lang"));
    if (language_ == Language::Both && !allowBothLanguages)
        language_.reset();
    if (!language_ && error_.isEmpty())
        error_ = badValue("--lang", value("lang"), languages(allowBothLanguages));
}

bool Arguments::choosesPuzzle() const {
    return std::ranges::any_of(kPuzzleFlags, [this](const auto& flag) { return has(flag.first); });
}

Request Arguments::request() const {
    Request request;
    for (const auto& [flag, field] : kPuzzleFlags) {
        if (has(flag))
            request.*field = halfWidth(value(flag)).trimmed().toStdString();
    }
    if (const auto size = readCount(value("n")))
        request.size = size->toString();
    return request;
}

int refuse(const Arguments& arguments, const Phrase& message) {
    const QString line = QCoreApplication::applicationName() + ": " +
                         printable(message.title(arguments.language())) + '\n';
    writeText(stderr, line.toStdString());
    return kExitBadInput;
}

Phrase badValue(const QString& flag, const QString& typed, const Phrase& allowed) {
    return Phrase::tr("%1 must be %3, not %2.").with(flag, quoted(typed), allowed);
}

} // namespace hanoi
