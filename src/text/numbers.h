#pragma once

#include "text/phrase.h"

#include <vector>

namespace hanoi {

QString decimal(const Count& number);
// 18,446,744,073,709,551,615
QString grouped(const Count& number);
// Exact below ten million; above that ≈1.8×10¹⁹, or 约 1845 亿亿.
Phrase roughly(const Count& number);
// The whole number nearest to a fraction, from 0 to 1, of the total.
Count shareOf(const Count& total, double fraction);
// The `n` of Phrase::tr for a number that may not fit an int.
int pluralOf(const Count& number);
Phrase moveCount(const Count& moves);
// Those that are not empty, with a dot between them, for a subtitle.
Phrase dotted(std::initializer_list<Phrase> parts);
// The same with each part doubled by itself, so that one without words stands only once.
QString dottedTitle(std::initializer_list<Phrase> parts, Language language);
// 1, 2 and 5; 1、2、5.
Phrase listOf(const std::vector<Phrase>& items);

// Turns the full-width digits, letters and punctuation of a Chinese keyboard into plain ones.
QString halfWidth(QString text);
// A whole number as people type it: spaces around it, thousands grouped, digits of either width.
std::optional<Count> readCount(const QString& text);
// A user's text, cut short and kept to one line, for quoting in a message.
Phrase quoted(const QString& text);

} // namespace hanoi
