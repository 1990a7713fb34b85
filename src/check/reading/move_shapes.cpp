#include "check/reading/readers.h"
#include "check/reading/shape.h"

namespace hanoi::check {
namespace {

// A sentence that stands once among much else, or counts a tower or its moves, is no list.
bool isPassingRemark(const Shape& shape, const Layout& layout) {
    const int mostWords = layout.hasLink ? 8 : 2;
    const auto words = std::ranges::count_if(shape.tokens, &Token::isWord);
    if (layout.pegsAreNumbers && !layout.hasLink && words > 0 && !has(shape.tokens, Kind::Peg))
        return shape.count < 3;
    return shape.count == 1 &&
           (layout.countsDiscs || has(shape.tokens, Kind::Summary) || words > mostWords);
}

// A trace can have as many lines as the moves, so the look of a move counts too.
double weightOf(const Shape& shape) {
    constexpr double kSign = 4; // One sign outweighs this many times the lines.
    constexpr double kTwoPegs = 6;
    const auto& layout = shape.layout;
    if (!layout || isPassingRemark(shape, *layout))
        return 0;
    const bool aboutTower = layout->countsDiscs || announces(shape.tokens);
    return shape.count * (layout->hasLink ? kSign : 1) * (layout->from != kUnsaid ? kTwoPegs : 1) /
           (aboutTower ? 2 * kSign : 1) / (has(shape.tokens, Kind::Via) ? kSign : 1);
}

// A shape beside the main one.
struct Neighbour : Shape {
    const Shape& main;

    bool isInside() const { return lastLine >= main.firstLine && firstLine <= main.lastLine; }
    // As a prompt is, which comes once for each run.
    bool isRare() const { return (count - 1) * 4 < main.count; }
    bool comesAllThrough() const { return count > 3 && count * 2 > main.count; }
    // A base case prints one move more than the rest of the program does.
    bool isLikeBaseCase() const { return std::abs(count - main.count) == 1; }
    bool speaksOfTower() const {
        return (layout && layout->countsDiscs) ||
               (has(tokens, Kind::Via) && !has(main.tokens, Kind::Via));
    }
    // It differs from the main wording in one stretch of two tokens, or in one cell of a row.
    bool resemblesMain() const {
        const std::u32string own = formOf(tokens);
        const std::u32string usual = formOf(main.tokens);
        const auto back = std::mismatch(own.rbegin(), own.rend(), usual.rbegin(), usual.rend());
        const std::size_t shared =
            std::ranges::mismatch(own, usual).in1 - own.begin() + (back.first - own.rbegin());
        return (shared >= 2 && shared + 2 >= std::max(own.size(), usual.size())) ||
               (main.samples.size() > 2 && shared + 1 == usual.size());
    }
    // It comes once with each move, and says the same pegs or no pair of them.
    bool accompaniesMoves() const {
        const auto same = [&](int Layout::*field) {
            const int usual = *main.layout.*field;
            return usual == kUnsaid || samples[*layout.*field] == main.samples[usual];
        };
        return count >= main.count && count > 1 && isInside() &&
               (layout && layout->from != kUnsaid ? same(&Layout::from) && same(&Layout::to)
                                                  : !resemblesMain());
    }
    bool hasFieldsOfMain() const {
        if (!layout || (layout->from == kUnsaid) != (main.layout->from == kUnsaid))
            return false;
        const bool isWordless = std::ranges::none_of(tokens, &Token::isWord);
        if (layout->pegsAreNumbers != main.layout->pegsAreNumbers) // Those of another run.
            return layout->hasLink && count > 2 && !isInside();
        if (layout->hasLink)
            return true;
        if (layout->pegsAreNumbers)
            return isWordless && !main.layout->hasLink && samples.size() == main.samples.size();
        return (isWordless || isInside()) && std::ranges::count_if(tokens, &Token::isName) == 2;
    }
};

// To pass over a line that may be a move would turn a right list into a wrong one.
Use asUnread(const Neighbour& it) {
    static const Pattern linksName("Name Peg? Link | Link Peg? Mark? Name");
    static const Pattern linksNumber("Number Link | Link Peg? Number");
    const bool inNumbers = it.main.layout->pegsAreNumbers;
    const bool linksPeg = (inNumbers ? linksNumber : linksName).fits(it.tokens);
    const auto names = std::ranges::count_if(it.tokens, &Token::isName);
    const bool hasTwo = (inNumbers ? valueCount(it.tokens) - names : names) >= 2;
    const bool isSlip = hasTwo && it.isInside() && it.count * 2 <= it.main.count + 1;
    if (linksPeg && (it.resemblesMain() || isSlip))
        return Use::Broken;
    const bool mayBeMove = hasTwo ? linksPeg || it.isInside() || it.resemblesMain()
                                  : linksPeg && (it.isInside() || !it.isRare());
    // Among lone numbers, `[2, 1]` may be a pile of discs.
    const bool mayBePile = inNumbers && it.tokens.size() == 1 && has(it.tokens, Kind::Number) &&
                           it.main.tokens.size() <= 3 && !it.isRare();
    return mayBeMove || mayBePile ? Use::Doubtful : Use::Other;
}

// A second wording, such as the base case's, or a slip of the pen.
Use useOf(Neighbour& it) {
    static const Pattern endsAsMove("^ (?:(?!Value|From) .)* Value Link Value $");
    if (it.speaksOfTower())
        return Use::Other;
    if (!it.hasFieldsOfMain())
        it.layout.reset();
    if (announces(it.tokens) && !announces(it.main.tokens)) {
        const bool movesDisc = it.layout && it.layout->label != kUnsaid && it.isInside();
        return movesDisc || endsAsMove.fits(it.tokens) ? Use::Doubtful : Use::Other;
    }
    if (!it.layout)
        return asUnread(it);
    if (!it.isInside())
        return it.count == 1 ? Use::Stray : Use::Move;
    return it.resemblesMain() || it.isLikeBaseCase() ? Use::Move : Use::Likely;
}

// A move that shares its line with a prompt or a total, for want of a line end.
void readAsGlued(Neighbour& it) {
    static const Pattern prompt(
        "Prompt | ^ (?:(?!Value) .)* (?:Disc|Discs|Moves|Step) (?:Word|Summary|Mark|Arrow)+ $");
    static const Pattern bareNumbers("^ (?:Number|Mark)+ $");
    const Tokens move = std::ranges::search(it.tokens, it.main.tokens, sameForm);
    const Tokens before(it.tokens.data(), move.data());
    const Tokens after = Tokens(it.tokens).subspan(before.size() + move.size());
    if (move.empty() || has(after, Kind::Name) || kindAt(after, 0) == Kind::Number ||
        before.empty() == after.empty())
        return;
    const bool asks = prompt.fits(before);
    const bool isSetOff = asks || before.empty() || before.back().isMark();
    if (bareNumbers.fits(move)) { // It could be a range, as in "Discs (1-3)".
        it.use = asks ? Use::Doubtful : it.use;
    } else if (isSetOff || (!announces(before) && has(move, Kind::Word))) {
        // After "Goal:" or "3 discs:", a bare `A -> C` may be the task as well as the first move.
        const bool saysMore = isSetOff && (valueCount(move) > 2 || has(move, Kind::Word));
        it.use = it.isRare() && (asks || before.empty() || saysMore) ? Use::Move : Use::Likely;
        it.isHeading = it.isRare() && announces(before);
        Layout& layout = it.layout.emplace(*it.main.layout);
        for (int* field : {&layout.from, &layout.to, &layout.label, &layout.step})
            *field += *field == kUnsaid ? 0 : valueCount(before);
    }
}

} // namespace

const Shape* sortShapes(std::deque<Shape>& shapes) {
    // A base case that lost its first line to a prompt ties with the wording before it.
    const auto main = std::ranges::max_element(shapes.rbegin(), shapes.rend(), {}, weightOf);
    if (shapes.empty() || weightOf(*main) == 0)
        return nullptr;
    main->use = Use::Move;
    int moves = 0;
    int others = 0;
    for (Shape& shape : shapes) {
        Neighbour it{shape, *main};
        if (it.use != Use::Move && !it.accompaniesMoves()) {
            it.use = useOf(it);
            if (it.use < Use::Likely || it.isRare())
                readAsGlued(it);
        }
        if (it.use < Use::Likely && !it.comesAllThrough())
            it.isHeading = announces(it.tokens) || sizeNamedIn(it.tokens) > 0;
        moves += it.use >= Use::Likely ? it.count : 0;
        others += it.use >= Use::Likely || it.isHeading ? 0 : it.count;
        shape = it;
    }
    // A sentence or two about moving a disc is no list in a page of other things.
    const bool isLostInProse = moves < 3 && others > 6 * moves;
    return isLostInProse ? nullptr : &*main;
}

} // namespace hanoi::check
