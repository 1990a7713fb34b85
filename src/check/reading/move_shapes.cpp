#include "check/reading/move_shapes.h"

namespace hanoi::check {
namespace {

using Role = ShapeUse::Role;

bool announces(Tokens tokens) {
    return has(tokens, Kind::Prompt) || has(tokens, Kind::Summary) || has(tokens, Kind::Discs);
}

// "n = 3" or "3个盘子".
bool givesSize(Tokens tokens, const Tokenizer& words) {
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        if (tokens[at].kind == Kind::Name && words.word(tokens[at].value) == "n")
            return true;
        if (at > 0 && tokens[at].kind == Kind::Counter && tokens[at - 1].kind == Kind::Number &&
            (at < 2 || tokens[at - 2].kind != Kind::Ordinal) && tokens[at - 1].value > 1)
            return true;
    }
    return false;
}

// A trace of the calls can have as many lines as the moves, so the look of a move counts as well.
double weightOf(const Shape& shape, const Layout& layout) {
    constexpr int kWordiestLoneMove = 8;
    const bool aboutTower = layout.countsDiscs || announces(shape.tokens);
    const auto words = std::ranges::count(shape.tokens, Kind::Word, &Token::kind);
    if (layout.pegsAreNumbers && !layout.hasDirection && words > 0 && shape.count < 3 &&
        !has(shape.tokens, Kind::Peg))
        return 0;
    if (shape.count == 1 &&
        (layout.countsDiscs || has(shape.tokens, Kind::Summary) || words > kWordiestLoneMove))
        return 0;
    return shape.count * (layout.hasDirection ? 4.0 : 1.0) * (layout.from != kUnsaid ? 4 : 1) /
           (aboutTower ? 8 : 1) / (layout.namesSpare ? 4 : 1);
}

auto find(Tokens tokens, Tokens part) {
    return std::ranges::search(tokens, part, {}, &Token::form, &Token::form);
}

Layout shifted(Layout layout, int by) {
    for (int* field : {&layout.from, &layout.to, &layout.label, &layout.step})
        *field += *field == kUnsaid ? 0 : by;
    return layout;
}

// A move that shares its line with a prompt or a total, for want of a line end.
std::optional<ShapeUse> asGlued(const Shape& shape, const Shape& move, const Layout& layout) {
    const Tokens tokens = shape.tokens;
    const auto match = find(tokens, move.tokens);
    if (match.empty())
        return std::nullopt;
    const Tokens before(tokens.begin(), match.begin());
    const Tokens after(match.end(), tokens.end());
    const bool isBare = std::ranges::all_of(
        move.tokens, [](const Token& token) { return token.isValue() || token.isPunctuation(); });
    if (has(after, Kind::Name) || (isBare && layout.pegsAreNumbers) ||
        (!after.empty() && after[0].isValue()))
        return std::nullopt;
    ShapeUse use{Role::Move, shifted(layout, valueCount(before)), announces(before)};
    if (before.empty() || (after.empty() && has(before, Kind::Prompt)))
        return use;
    if (before.back().kind != Kind::Break || !after.empty())
        return std::nullopt;
    // After "Goal:" or "3 discs:", a bare `A -> C` may be the task as well as the first move.
    if (!has(move.tokens, Kind::Word) && layout.label == kUnsaid && layout.step == kUnsaid &&
        valueCount(before) > 0)
        use.role = Role::Stray;
    return use;
}

// A table's heading such as "to, from" settles the direction of rows that have no words.
bool headsDestinationFirst(const Shape& shape, const Shape& main) {
    const auto to = std::ranges::find(shape.tokens, Kind::To, &Token::kind);
    return shape.fields == 0 && shape.firstLine < main.firstLine &&
           has({to, shape.tokens.end()}, Kind::From) &&
           !has({shape.tokens.begin(), to}, Kind::From) && !has(shape.tokens, Kind::Word);
}

// A second wording, such as the base case's, or a slip of the pen.
Role roleBeside(const Shape& shape, const std::optional<Layout>& layout, const Shape& main,
                const Layout& mainLayout) {
    const bool inside = shape.lastLine >= main.firstLine && shape.firstLine <= main.lastLine;
    if (!layout || layout->pegsAreNumbers != mainLayout.pegsAreNumbers ||
        (layout->from == kUnsaid) != (mainLayout.from == kUnsaid)) {
        // To pass over a line that may be a move would turn a right list into a wrong one.
        const bool isPart = shape.fields > 0 && !find(main.tokens, shape.tokens).empty();
        const bool isOdd = shape.fields >= 2 && shape.count * 2 <= main.count + 1 &&
                           !announces(shape.tokens) && !has(shape.tokens, Kind::Via);
        const bool holdsSeveral =
            std::ranges::count(shape.tokens, Kind::To, &Token::kind) +
                    std::ranges::count(shape.tokens, Kind::Arrow, &Token::kind) >
                1 &&
            std::ranges::count(shape.tokens, Kind::Name, &Token::kind) >= 4;
        return (inside ? isPart || isOdd : isOdd && holdsSeveral) &&
                       std::ranges::any_of(shape.tokens, &Token::isLink)
                   ? Role::Broken
                   : Role::Other;
    }
    if (layout->countsDiscs || (layout->namesSpare && !mainLayout.namesSpare))
        return Role::Other;
    if (announces(shape.tokens))
        return inside && layout->namesDisc && layout->hasDirection ? Role::Stray : Role::Other;
    if (!layout->hasDirection) {
        const bool wordless = !has(shape.tokens, Kind::Word);
        if (layout->pegsAreNumbers
                ? !wordless || mainLayout.hasDirection || shape.fields != main.fields
                : !wordless && !inside)
            return Role::Other;
    }
    return inside || shape.count > 1 ? Role::Move : Role::Stray;
}

} // namespace

ShapeUses sortShapes(const std::vector<Shape>& shapes, const Tokenizer& words, int places,
                     std::optional<bool> discToPeg) {
    ShapeUses sorted;
    std::vector<std::optional<Layout>> layouts;
    double heaviest = 0;
    for (const Shape& shape : shapes) {
        const auto& layout = layouts.emplace_back(layoutOf(shape, words, places, discToPeg));
        sorted.uses.push_back({Role::Other, layout.value_or(Layout()),
                               announces(shape.tokens) || givesSize(shape.tokens, words)});
        if (const double weight = layout ? weightOf(shape, *layout) : 0; weight > heaviest) {
            heaviest = weight;
            sorted.main = static_cast<int>(layouts.size()) - 1;
        }
    }
    if (sorted.main == kUnsaid)
        return sorted;
    const Shape& main = shapes[sorted.main];
    Layout& mainLayout = *layouts[sorted.main];
    if (!mainLayout.hasDirection && mainLayout.from != kUnsaid &&
        std::ranges::any_of(shapes,
                            [&](const Shape& shape) { return headsDestinationFirst(shape, main); }))
        std::swap(mainLayout.from, mainLayout.to);
    std::vector<std::size_t> wordings{static_cast<std::size_t>(sorted.main)};
    constexpr std::size_t kMostWordings = 8;
    for (std::size_t at = 0; at < shapes.size(); ++at) {
        if (&shapes[at] == &main)
            continue;
        sorted.uses[at].role = roleBeside(shapes[at], layouts[at], main, mainLayout);
        if (sorted.uses[at].role == Role::Move && shapes[at].count > 1 &&
            wordings.size() < kMostWordings)
            wordings.push_back(at);
    }
    sorted.uses[sorted.main] = {Role::Move, mainLayout, false};
    for (std::size_t at = 0; at < shapes.size(); ++at) {
        if (std::ranges::find(wordings, at) != wordings.end())
            continue;
        for (const std::size_t wording : wordings) {
            if (const auto glued = asGlued(shapes[at], shapes[wording], *layouts[wording])) {
                sorted.uses[at] = *glued;
                break;
            }
        }
    }
    return sorted;
}

} // namespace hanoi::check
