#include "check/reading/reading.h"

#include "check/list_kind.h"
#include "text/numbers.h"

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

} // namespace

Phrase noMovesFound() {
    return Phrase::tr("No list of moves was found in this text. Is the right puzzle chosen?");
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
    if (const auto other = sniffText(text))
        return *other;
    const ListKind& kind = listKindOf(setting.frame);
    Lexicon lexicon = kind.lexicon();
    for (const QString& name : choices.pegNames)
        lexicon.insert(name.toLower(), Kind::Name);
    Tokenizer words(lexicon);
    const Input input{text, setting, choices, progress, words};
    ReadingResult result = kind.read(input);
    if (auto* reading = std::get_if<Reading>(&result)) {
        std::erase_if(reading->runs, [](const MoveList& run) { return run.moves.empty(); });
        if (reading->runs.empty())
            return noMovesFound();
        addStatements(*reading, input);
        if (setting.frame.board().hasPegs)
            settleNumbering(*reading, input);
    }
    return result;
}

std::optional<QStringList> pegNamesIn(const QString& typed, const Setting& setting) {
    // A name may hold a space, so commas alone are tried first.
    for (const char* between : {" *, *", "[,; ]+"}) {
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
    if (!choices.pegNames.isEmpty())
        words = words.then(Phrase::tr("The pegs are %1.")
                               .with(listOf({choices.pegNames.begin(), choices.pegNames.end()})));
    if (const auto numbering = choices.numbering) {
        const Phrase order = numbering->fromLargest ? Phrase::tr("The largest disc is number %1.")
                                                    : Phrase::tr("The smallest disc is number %1.");
        words = words.then(order.with(numbering->first));
        if (numbering->twinsShare)
            words = words.then(Phrase::tr("Twins share a number."));
    }
    const Phrase stray = choices.strayLines == true ? Phrase::tr("Line %1 is a move.")
                                                    : Phrase::tr("Line %1 is not a move.");
    return choices.strayLines ? words.then(stray.with(reading.doubtfulLines[0])) : words;
}

} // namespace hanoi::check
