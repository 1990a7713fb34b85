#include "lesson/editing/field_path.h"
#include "models/modes/lessons/editor/lesson_editor.h"

namespace hanoi {

QStringList LessonEditor::flawedSpots() const {
    QStringList spots;
    for (const lesson::Flaw& flaw : proof_.flaws)
        spots << spotOf(flaw.spot);
    return spots;
}

void LessonEditor::showFlaw(const lesson::Flaw& flaw) {
    const lesson::Flaw shown = flaw;
    const bool isTyped =
        shown.kind == lesson::Flaw::Kind::Text || shown.kind == lesson::Flaw::Kind::Blank;
    if (shown.site.page > 0)
        lookAt({shown.site.page, isTyped ? lesson::numberIn(shown.site.field, "steps") : 0});
    if (isTyped)
        card_.openAt(shown.spot, spotOf(shown.spot));
}

LessonEditor::Alert LessonEditor::currentAlert() {
    using enum lesson::Flaw::Kind;
    if (inbox_.worker().takesLong())
        return {Phrase::tr("Reading the picture…"), Phrase::tr("Cancel"),
                [this] { inbox_.cancel(); }};
    if (isSkipped())
        return {Phrase::tr("This page is skipped: it is neither shown in class nor printed."),
                Phrase::tr("Teach it"), [this] { setSkipped(page(), false); }};
    const std::vector<lesson::Flaw>& known = proof_.flaws.empty() ? flaws_ : proof_.flaws;
    if (known.empty() || known.front().kind == Blank)
        return {};
    const lesson::Flaw flaw = known.front();
    const auto goThere = [this, flaw] { showFlaw(flaw); };
    if (flaw.site.page != page() && flaw.site.page > 0)
        return {Phrase::tr("Page %1: %2", "a flaw").with(flaw.site.page, flaw.words),
                Phrase::tr("Show me"), goThere, true};
    if (flaw.kind == Text &&
        lesson::valueAt(draft_.content(), pathOf(flaw.site)).toString().size() >
            lesson::entryAt(draft_.content(), flaw.spot)->longest)
        return {flaw.words, Phrase::tr("Shorten it"), goThere, true};
    return {flaw.words,
            flaw.kind == Text ? Phrase::tr("Keep it as plain words") : Phrase::tr("Leave it out"),
            [this, flaw] {
                change([&] { draft_.setContent(lesson::mended(draft_.content(), flaw.site)); });
            },
            true};
}

void LessonEditor::applyRemedy() {
    if (const auto apply = alert_.apply)
        apply();
}

} // namespace hanoi
