#pragma once

#include "check/reading/pattern.h"

#include <QHash>

namespace hanoi::check {

using Lexicon = QHash<QString, Kind>;

// The words that mean something in a move list, in lower case.
Lexicon towerLexicon();
Lexicon ringLexicon();
// A letter as a capital, and a word in lower case.
inline QString pegName(const QString& name) {
    return name.size() == 1 ? name.toUpper() : name.toLower();
}
// The pegs in the board's order, from the first family that has all of the names seen. A peg that
// was not seen gets the family's usual name. Empty if no family fits.
QStringList pegsInOrder(const QStringList& seen, int places);
// -1 for a word for left, 1 for right, and otherwise 0.
int sideOfName(const QString& name);

// Splits lines into tokens. Each run between spaces, commas and digits is worked out only once.
class Tokenizer {
public:
    explicit Tokenizer(Lexicon lexicon);

    // Valid until the next call.
    std::vector<Token>& split(std::string_view line);
    // Turns the roles in "Source: A, Target: C" into links.
    void markCaptions();
    QString nameOf(const Token& value) const {
        return names_.value(value.value, QString::number(value.value));
    }

private:
    // Group 1 of `pieces_` is a number, group 2 a sign, and neither a word.
    void add(const QString& piece, int group);

    Lexicon lexicon_;
    QRegularExpression pieces_;
    std::vector<Token> tokens_;
    QHash<std::uint32_t, QString> names_;
    QHash<QByteArray, std::vector<Token>> runs_;
};

} // namespace hanoi::check
