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
    return Problem::usual(variant);
}

Phrase particularsOf(const ExportSubject& subject) {
    const Problem& problem = subject.problem;
    const Phrase dot(QString(" · "));
    Phrase text = subject.wording.size(problem.variant.size);
    if (problem.puzzle().hasPegChoice())
        text = text + dot + Phrase::tr("%1 pegs", "print").with(problem.variant.places);
    if (problem.puzzle().comparesMethods && problem.isWhole())
        text = text + dot + methodName(problem.variant);
    return text + dot + subject.wording.ends(problem);
}

QString moveCaption(const Wording& wording, Move move, Language language) {
    const QString way = wording.move(move).title(language);
    return wording.board().movesNamePiece ? way
                                          : wording.piece(move.piece).title(language) + "  " + way;
}

BoardDrawing boardOf(const ExportSubject& subject, qreal width, qreal tallest, bool showsMoves) {
    return {subject.wording,
            subject.problem.rules,
            {width, tallest, showsMoves, subject.ringView, subject.mirrored}};
}

} // namespace hanoi
