#include "text/wording.h"

#include "text/numbers.h"

namespace hanoi {
namespace {

struct PuzzleText {
    Phrase name;
    Phrase rules;
};

const PuzzleText& textOf(const Puzzle& puzzle) {
    static const std::map<std::string_view, PuzzleText> texts{
        {"classic",
         {Phrase::tr("Tower of Hanoi"),
          Phrase::tr("One disc at a time, and never on a smaller one.")}},
        {"double",
         {Phrase::tr("Double tower, silver"),
          Phrase::tr("Two discs of each size. Twins may end in either order.")}},
        {"double-ordered",
         {Phrase::tr("Double tower, gold"),
          Phrase::tr("Two discs of each size. Every pair must end in its original order.")}},
        {"multi-peg",
         {Phrase::tr("More pegs"), Phrase::tr("The same rules, with four to eight pegs.")}},
        {"adjacent",
         {Phrase::tr("Neighbours only"), Phrase::tr("A disc may only move to the peg beside it.")}},
        {"cyclic",
         {Phrase::tr("One way round"),
          Phrase::tr("A disc moves one peg to the right, or from the last to the first.")}},
        {"rings",
         {Phrase::tr("Nine Linked Rings"),
          Phrase::tr(
              "A ring can move when the one before it is on and all earlier ones are off.")}},
        {"rings-paired",
         {Phrase::tr("Linked Rings, paired"),
          Phrase::tr("As on the real toy: rings 1 and 2 may move together.")}},
    };
    return texts.at(puzzle.id);
}

} // namespace

QString Wording::peg(int peg) const {
    return QChar((names_ == PegNames::Letters ? u'A' : u'①') + peg);
}

QString Wording::route(int from, int to) const {
    return peg(from) + u'→' + peg(to);
}

Phrase Wording::ends(const Problem& problem) const {
    const auto to = wholePlace(problem.goal);
    return to ? words().ends(*this, problem, *to) : Phrase::tr("custom goal");
}

Phrase puzzleName(const Puzzle& puzzle) {
    return textOf(puzzle).name;
}

Phrase puzzleRules(const Puzzle& puzzle) {
    return textOf(puzzle).rules;
}

Phrase allRules(const Puzzle& puzzle) {
    Phrase rules = puzzle.board->pick(towerWords(), ringWords()).firstRule();
    for (const std::string_view id : puzzle.rulesFrom)
        rules = rules.then(puzzleRules(*findPuzzle(id)));
    return rules;
}

Phrase methodName(const Variant& variant) {
    static const std::map<std::string_view, Phrase> names{
        {"recursion", Phrase::tr("Recursion")},
        {"frame-stewart", Phrase::tr("Frame–Stewart")},
        {"two-aside", Phrase::tr("Two aside")},
    };
    if (variant.split > 0)
        return Phrase::tr("Split at k = %1").with(variant.split);
    return names.at(variant.puzzle->methods[variant.method].id);
}

Phrase describe(Standing standing) {
    switch (standing) {
    case Standing::BestKnown: return Phrase::tr("the best known, not proven");
    case Standing::Longer: return Phrase::tr("more than the fewest");
    case Standing::Minimum: break;
    }
    return Phrase::tr("the proven minimum");
}

Phrase plainly(const Tally& tally) {
    return Phrase::tr("%1 move(s) (%2)", nullptr, pluralOf(tally.moves))
        .with(decimal(tally.moves), describe(tally.standing));
}

Phrase yearsLeft(const Count& moves) {
    const Count years = moves / (365 * 24 * 60 * 60);
    if (years == 0)
        return {};
    return Phrase::tr("%1 year(s) to go at one move a second", nullptr, pluralOf(years))
        .with(years);
}

} // namespace hanoi
