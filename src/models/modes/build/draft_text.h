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
// A complete program in C++ or Python, from a draft without an empty blank.
QString sourceOf(const Draft& draft, const Variant& variant, CodeForm form);

} // namespace hanoi
