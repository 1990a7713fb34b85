#include "check/reading/reading.h"

#include "check/list_kind.h"
#include "check/reading/readers.h"
#include "check/reading/ring_lines.h"
#include "check/source/sniff.h"
#include "text/numbers.h"
#include <QRegularExpression>

namespace hanoi::check {
namespace {

Phrase describeNotation(const Reading& reading) {
    switch (reading.notation) {
    case Notation::DiscToPeg: return Phrase::tr("Each move is a disc and its destination.");
    case Notation::DiscToSide:
        return Phrase::tr(
            "Each move takes a disc one peg to the left or right, and round from the last peg to the first.");
    case Notation::Positions: return Phrase::tr("The moves are read from printed positions.");
    case Notation::RingMoves: return Phrase::tr("Each move names its ring.");
    case Notation::RingBits:
        return reading.choices.ringOneFirst == true
                   ? Phrase::tr("Each position is a row of bits, ring 1 first.")
                   : Phrase::tr("Each position is a row of bits, ring 1 last.");
    case Notation::PegToPeg: break;
    }
    return reading.choices.sourceFirst == true
               ? Phrase::tr("Each move is two pegs, the source first.")
               : Phrase::tr("Each move is two pegs, the destination first.");
}

Phrase describeNumbering(const Numbering& numbering) {
    const Phrase order = numbering.fromLargest ? Phrase::tr("The largest disc is number %1.")
                                               : Phrase::tr("The smallest disc is number %1.");
    return order.with(numbering.first)
        .then(numbering.twinsShare ? Phrase::tr("Twins share a number.") : Phrase());
}

bool seemsToBeRings(const SourceText& text) {
    constexpr int kLinesSampled = 20;
    constexpr std::size_t kBytesSampled = 300;
    Tokenizer words(ringLexicon(), false);
    std::vector<Token> items;
    for (int line = 1; line <= std::min(text.lineCount(), kLinesSampled); ++line) {
        const RingLine read = readRingLine(words, text.bytesOf(line).substr(0, kBytesSampled), 0);
        if (has(read.items, Kind::Number))
            items.insert(items.end(), read.items.begin(), read.items.end());
    }
    return has(items, Kind::On) && has(items, Kind::Off);
}

} // namespace

Phrase noMovesFound() {
    return Phrase::tr("No list of moves was found in this text. Is the right puzzle chosen?");
}

Phrase cancelled() {
    return Phrase::tr("Checking was cancelled.");
}

Phrase unclearLine(const SourceText& text, int line) {
    return Phrase::tr("Line %1 looks like a move but cannot be read as one: %2")
        .with(line, quoted(text.line(line)));
}

Phrase notOneMove(int line) {
    return Phrase::tr("The position on line %1 is not one move from the one before it.").with(line);
}

ReadingResult read(const SourceText& text, const Setting& setting, const Choices& choices,
                   const Progress& progress) {
    if (const auto kind = sniffText(text))
        return *kind;
    return listKindOf(setting.frame).read(text, setting, choices, progress);
}

ReadingResult readTowersOrSuggestRings(const SourceText& text, const Setting& setting,
                                       const Choices& choices, const Progress& progress) {
    ReadingResult result = readTowers(text, setting, choices, progress);
    if (const Phrase* why = std::get_if<Phrase>(&result); why != nullptr && seemsToBeRings(text))
        return why->then(Phrase::tr("If these are moves of the Linked Rings, choose that puzzle."));
    return result;
}

std::optional<QStringList> pegNamesIn(const QString& typed, const Setting& setting) {
    // A name may hold a space, so commas alone are tried first.
    for (const char* between : {R"(\s*[,、]\s*)", R"([,;、\s]+)"}) {
        QStringList names =
            halfWidth(typed).trimmed().split(QRegularExpression(between), Qt::SkipEmptyParts);
        if (names.size() == setting.places())
            return names.removeDuplicates() == 0 ? std::optional(names) : std::nullopt;
    }
    return std::nullopt;
}

Phrase describe(const Reading& reading) {
    const Choices& choices = reading.choices;
    Phrase words = describeNotation(reading);
    if (!choices.pegNames.isEmpty()) {
        const std::vector<Phrase> names(choices.pegNames.begin(), choices.pegNames.end());
        words = words.then(Phrase::tr("The pegs are %1.").with(listOf(names)));
    }
    if (choices.numbering)
        words = words.then(describeNumbering(*choices.numbering));
    if (choices.strayLines) {
        words = words.then((*choices.strayLines ? Phrase::tr("Line %1 is a move.")
                                                : Phrase::tr("Line %1 is not a move."))
                               .with(reading.strayLine));
    }
    return words;
}

} // namespace hanoi::check
