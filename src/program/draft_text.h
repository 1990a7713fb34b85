#pragma once

#include "core/program/draft.h"
#include "text/listing.h"
#include "text/wording.h"

namespace hanoi {

struct DraftLine {
    QString text; // With {3} for blank 3.
    std::string_view tag;
    bool indented = true;
};

std::vector<DraftLine> linesOf(const Draft& draft, int discs, CodeForm form, Language language);
Phrase choiceName(int blank, int choice, CodeForm form, const Wording& wording);
// What stands in a blank: its choice, or a question while it is empty.
Phrase blankName(const Draft& draft, int blank, CodeForm form, const Wording& wording);
QString filledIn(QString text, const Draft& draft, CodeForm form, const Wording& wording,
                 Language language);
Phrase questionFor(int blank);
// A whole program in Python, or in C++ that is C as well, with ? for an empty blank. Without a
// number of discs, it reads one.
QString sourceOf(const Draft& draft, std::optional<int> discs, CodeForm form);

} // namespace hanoi
