#include "cli/command.h"
#include "cli/output.h"
#include "options/console.h"
#include "options/runtime.h"
#include "text/numbers.h"

namespace hanoi::cli {
namespace {

QList<Command> commands() {
    return {
        countCommand(), solveCommand(),  stepCommand(),   hintCommand(),
        checkCommand(), exportCommand(), lessonCommand(), traceCommand(),
    };
}

bool lists(const Flags& flags, const QString& name) {
    return std::ranges::any_of(flags, [&](const Flag& flag) { return flag.name == name; });
}

Flags allFlags() {
    Flags flags = commonFlags(false);
    for (const Command& command : commands()) {
        for (const Flag& flag : command.flags) {
            if (!lists(flags, flag.name))
                flags.append(flag);
        }
    }
    return flags;
}

Arguments parse(const QStringList& words) {
    const QString name = Arguments(words, allFlags(), true).operands().value(0);
    const bool both = std::ranges::any_of(commands(), [&](const Command& command) {
        return command.name == name && command.takesBothLanguages;
    });
    return {words, allFlags(), both};
}

QString help(Language language) {
    QString text = Phrase::tr("Usage: hanoilab-cli COMMAND [FLAGS]").brief(language) + "\n\n";
    for (const Command& command : commands()) {
        text += helpRow(command.name + ' ' + command.operands, command.summary, language);
        for (const Flag& flag : command.flags)
            text += helpRow("    " + flag.spelling() + ' ' + flag.valueName, flag.help, language);
    }
    return text + '\n' + helpTable(commonFlags(false), language);
}

int runChecked(const Command& command, const Arguments& arguments, Output& output) {
    for (const QString& name : arguments.flagNames()) {
        if (!lists(commonFlags(false) + command.flags, name)) {
            std::vector<Phrase> own;
            for (const Flag& flag : command.flags)
                own.emplace_back(flag.spelling());
            return refuse(arguments,
                          Phrase::tr("%1 does not take %2. Its own flags are %3.")
                              .with(command.name, Flag{name, {}, {}}.spelling(), listOf(own)));
        }
    }
    const qsizetype given = arguments.operands().size() - 1;
    const qsizetype needed = command.operands.isEmpty() ? 0 : 1;
    const Phrase usage = Phrase::tr("The form is: hanoilab-cli %1 [FLAGS]")
                             .with((command.name + ' ' + command.operands).trimmed());
    if (given < needed)
        return refuse(arguments, Phrase::tr("%1 is missing.").with(command.operands).then(usage));
    if (given > needed && !command.operands.endsWith(u'…')) {
        const Phrase extra = quoted(arguments.operands()[needed + 1]);
        return refuse(arguments,
                      Phrase::tr("%1 is one argument too many.").with(extra).then(usage));
    }
    return command.run(arguments, output);
}

int run(const Arguments& arguments, Output& output) {
    if (!arguments.error().isEmpty())
        return refuse(arguments, arguments.error());
    if (arguments.has("help") || arguments.has("version")) {
        const QString version = "hanoilab-cli " + versionNumber() + '\n';
        output.write((arguments.has("help") ? help(arguments.language()) : version).toStdString());
        return 0;
    }
    const QString name = arguments.operands().value(0);
    std::vector<Phrase> names;
    for (const Command& command : commands()) {
        if (command.name == name)
            return runChecked(command, arguments, output);
        names.emplace_back(command.name);
    }
    const Phrase cause = name.isEmpty() ? Phrase::tr("No command was given.")
                                        : Phrase::tr("There is no command %1.").with(quoted(name));
    return refuse(arguments, cause.then(Phrase::tr("The commands are %1.").with(listOf(names))));
}

} // namespace

Flag jsonFlag() {
    return {"json", {}, Phrase::tr("print JSON")};
}

} // namespace hanoi::cli

int main(int argc, char* argv[]) {
    using namespace hanoi;
    const Console console;
    const Arguments arguments = cli::parse(programArguments("hanoilab-cli", argc, argv));
    cli::Output output(arguments.language());
    const int status = cli::run(arguments, output);
    output.flush();
    if (const auto failure = output.failure()) {
        refuse(arguments, Phrase::tr("The output could not be written: %1").with(*failure));
        return leaveWith(1);
    }
    return leaveWith(status);
}
