#include "print/sheets.h"

namespace hanoi {

Problem wholeProblemLike(const Problem& problem, int size) {
    Variant variant = problem.variant;
    variant.size = size;
    variant.split = 0;
    const auto from = wholePlace(problem.start);
    const auto to = wholePlace(problem.goal);
    if (from && to && from != to)
        return Problem::between(variant, *from, *to);
    return problem.puzzle().board == BoardKind::Rings
               ? Problem::between(variant, kRingOn, kRingOff)
               : Problem::between(variant, 0, variant.places - 1);
}

Phrase particularsOf(const ExportSubject& subject) {
    const Problem& problem = subject.problem;
    const Phrase dot(QString(" · "));
    Phrase text = subject.wording.size(problem.variant.size);
    if (problem.puzzle().mostPlaces > problem.puzzle().fewestPlaces)
        text = text + dot + Phrase::tr("%1 pegs", "print").with(problem.variant.places);
    if (problem.puzzle().methods.size() > 1 && problem.isWhole())
        text = text + dot + methodName(problem.variant);
    return text + dot + subject.wording.ends(problem);
}

QString moveCaption(const Wording& wording, Move move, Language language) {
    const QString way = wording.move(move).title(language);
    return wording.isRings() ? way : wording.piece(move.piece).title(language) + "  " + way;
}

BoardDrawing boardOf(const ExportSubject& subject, qreal width, qreal tallest, bool showsMoves) {
    return {subject.wording,
            subject.problem.rules,
            {width, tallest, showsMoves, subject.ringView, subject.mirrored}};
}

} // namespace hanoi
