#pragma once

#include <QStringList>
#include <optional>

namespace hanoi::check {

// Every name in a known family, in lower case.
QStringList knownPegNames();
// The pegs in the board's order, from the first family that has all of the names seen. A peg that
// was not seen gets the family's usual name.
std::optional<QStringList> pegsInOrder(const QStringList& seen, int places);
// -1 for a word for left, 1 for right, and otherwise 0.
int sideOfName(const QString& name);
// Which of source, spare and target a word such as "dest" means: 0, 1 or 2.
std::optional<int> roleOfName(const QString& name);

} // namespace hanoi::check
