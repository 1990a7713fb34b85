#pragma once

#include "text/listing.h"
#include "text/wording.h"

namespace hanoi {

// Its discs, pairs or rings.
int callSize(const Wording& wording, const Call& call);
// "1–7"
QString rangeOf(const Call& call);
// The rings that are on when it returns, with the middle of a long row left out.
QString bitsOf(const Call& call);

// Its name in the listings, which is also the tag of its first line, or the name that a student
// gave.
std::string_view functionName(const Call& call);

struct Argument {
    QString name; // Of its parameter in the listings.
    Phrase value;
    QString role = name; // What gives it its colour.
};

std::vector<Argument> argumentsOf(const Wording& wording, const Call& call, CodeForm form);
// "hanoi(3, A, C, B)"
QString signatureOf(const Wording& wording, const Call& call, CodeForm form = CodeForm::Cpp);
// A parameter as a program in words would call it.
Phrase parameterInWords(const QString& name);
// As a tree node has it beside its pile: "A→B", "off 1–7".
Phrase labelOf(const Wording& wording, const Call& call);
// What it has to do: "move discs 1–3 from A to B".
Phrase taskOf(const Wording& wording, const Call& call);
// The peg's part in the call: source, spare or target. Empty if it has none.
Phrase roleOf(const Call& call, int peg);

} // namespace hanoi
