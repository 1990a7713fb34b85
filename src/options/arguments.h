#pragma once

#include "core/request.h"
#include "text/phrase.h"

#include <QMap>
#include <QStringList>

namespace hanoi {

inline constexpr int kExitBadInput = 2;

struct Flag {
    QString name;
    QString valueName; // Empty for a switch.
    Phrase help;

    QString spelling() const { return (name.size() == 1 ? "-" : "--") + name; }
};

using Flags = QList<Flag>;

// Names the program, and reads its arguments in any code page without needing a display.
QStringList programArguments(const QString& name, int argc, char** argv);
// The flags that both programs take: the puzzle's, --lang, --help and --version.
Flags commonFlags(bool allowBothLanguages);
QString versionNumber();
// Two aligned columns, for --help.
QString helpTable(const Flags& flags, Language language);
QString helpRow(const QString& term, const Phrase& meaning, Language language);

// A parsed command line. It knows its language even when it is wrong, so that it can say why.
class Arguments {
public:
    Arguments(QStringList arguments, const Flags& flags, bool allowBothLanguages);

    // Empty unless a flag is unknown, lacks its value or names no language.
    const Phrase& error() const { return error_; }
    std::optional<Language> chosenLanguage() const { return language_; }
    Language language() const { return language_.value_or(systemLanguage()); }

    const QStringList& operands() const { return operands_; }
    QStringList flagNames() const { return values_.keys(); }
    bool has(const QString& flag) const { return values_.contains(flag); }
    QString value(const QString& flag) const { return values_.value(flag); }
    bool choosesPuzzle() const;
    Request request() const;

private:
    QStringList operands_;
    QMap<QString, QString> values_;
    std::optional<Language> language_;
    Phrase error_;
};

// Writes "program: message" on one line of standard error, and returns kExitBadInput.
int refuse(const Arguments& arguments, const Phrase& message);
Phrase badValue(const QString& flag, const QString& typed, const Phrase& allowed);

} // namespace hanoi
