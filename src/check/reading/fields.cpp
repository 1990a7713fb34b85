#include "check/reading/shape.h"

#include <bit>
#include <set>

namespace hanoi::check {
namespace {

struct Field {
    int index = 0;
    Kind kind = Kind::Number;
    Kind noun = Kind::Word; // Disc, Peg or Step, where the words say so.
    Kind link = Kind::Word; // From, To, Via or an arrow before it.
    bool isQuantity = false;
    bool countsDiscs = false;
    std::vector<std::uint32_t> values;
    int count = 0;
    int distinct = 0;

    bool isName() const { return kind != Kind::Number; }
    bool isDisc() const { return noun == Kind::Disc; }
    bool isLinked() const { return link != Kind::Word; }
    bool varies() const { return distinct > 1; }
    // A record or two cannot show it.
    bool neverChanges() const { return !varies() && count >= 3; }
    // In whatever order, as step numbers in columns do. Three values may be a disc's by chance.
    bool neverRepeats() const { return distinct == count && count > 3; }
    // How many of its records pass a test.
    int times(auto test) const {
        int passed = 0;
        for (unsigned at = 0; at < values.size(); ++at)
            passed += test(at) ? 1 : 0;
        return passed;
    }
    bool counts() const {
        const int rises = times([&](auto at) { return at > 0 && values[at] > values[at - 1]; });
        return mostlyRises(rises, count - 1) || neverRepeats();
    }
    // With 1 2 1 3 1 2 1, whatever number that starts from.
    int rulerMatches() const {
        return times([&](auto at) { return values[at] == values[0] + std::countr_one(at); });
    }
    // If the two were pegs, the moves that would leave a disc where it is.
    int staysWith(const Field& other) const {
        return times([&](auto at) { return values[at] == other.values[at]; });
    }
};

using Fields = std::vector<Field>;

// Moves the fields that pass the test out of `fields`.
Fields take(Fields& fields, auto test) {
    const auto rest = std::ranges::stable_partition(fields, std::not_fn(test));
    Fields taken(rest.begin(), rest.end());
    fields.resize(fields.size() - taken.size());
    return taken;
}

// Takes the noun that follows a value, as in 3号盘 or "1 disk", and returns the last token used.
std::size_t takeNounAfter(Tokens tokens, std::size_t at, Field& field) {
    using enum Kind;
    bool isOrdinal = kindAt(tokens, at - 1) == Ordinal;
    std::size_t next = at + 1;
    while (kindAt(tokens, next) == Ordinal || kindAt(tokens, next) == Counter)
        isOrdinal |= tokens[next++].kind == Ordinal;
    const Kind noun = kindAt(tokens, next);
    // A name before "disc" describes it, as in 中盘, unless that has a number of its own.
    const bool describes = noun == Disc && kindAt(tokens, next + 1) > Target;
    const bool belongs =
        noun == Peg || (field.isName() ? describes : isOrdinal || !field.isLinked());
    if (noun < Disc || noun > Step || !belongs || (field.noun != Word && !isOrdinal))
        return at;
    field.noun = noun == Discs ? Disc : noun;
    field.isQuantity = field.isDisc() && !isOrdinal;
    field.countsDiscs = field.isQuantity && std::ranges::max(field.values) > 1 &&
                        (noun == Discs || !field.varies());
    return next;
}

Fields fieldsOf(const Shape& shape) {
    using enum Kind;
    Fields fields;
    Field field;
    for (std::size_t at = 0; at < shape.tokens.size(); ++at) {
        const Token token = shape.tokens[at];
        if (token.isValue()) {
            field.index = std::ssize(fields);
            field.kind = token.kind;
            field.values = shape.samples[field.index];
            field.count = std::ssize(field.values);
            field.distinct = std::set(field.values.begin(), field.values.end()).size();
            at = takeNounAfter(shape.tokens, at, field);
            fields.push_back(std::exchange(field, {}));
        } else if (token.isAmong(Disc, Step)) {
            field.noun = token.kind == Discs ? Disc : token.kind;
        } else if (token.isLink() || token.isWord()) {
            // In "from -> A" the word says more than the arrow.
            if (token.isLink() && (token.kind < Arrow || !field.isLinked()))
                field.link = token.kind;
            field.noun = Word;
        }
    }
    return fields;
}

// A name is no peg if it describes the disc, is said twice as in "A to C (A,C)", or is a word of
// the sentence as in "move a disc", "T1" or "n=2", provided that two pegs are left without it.
bool isSurplusName(const Fields& fields, const Field& name, bool leadsValue) {
    const auto isSame = [&](const Field& earlier) { return earlier.values == name.values; };
    const bool isSaidTwice = name.link != Kind::Via && std::any_of(fields.data(), &name, isSame);
    const bool describesDisc = name.isDisc() && !name.isLinked();
    const bool twoVary = std::ranges::count_if(fields, &Field::varies) >= 2;
    const auto names = std::ranges::count_if(fields, &Field::isName);
    if (names > 2)
        return describesDisc || isSaidTwice || name.kind == Kind::N ||
               (name.neverChanges() && (twoVary || leadsValue));
    return (describesDisc && name.isQuantity && !name.varies() && fields.size() > 2) ||
           (name.neverChanges() && twoVary &&
            (names == 1 || (leadsValue && !fields[name.index + 1].isName())));
}

void dropSurplus(Fields& fields) {
    for (std::size_t at = fields.size(); at-- > 0;) {
        const bool leadsValue = at + 1 < fields.size() && !fields[at + 1].isLinked();
        if (!fields[at].isName() || !isSurplusName(fields, fields[at], leadsValue))
            continue;
        if (leadsValue)
            fields[at + 1].link = fields[at].link;
        fields.erase(fields.begin() + at);
    }
    if (fields.size() > 2) // The spare.
        std::erase_if(fields, [](const Field& f) { return f.link == Kind::Via && !f.isDisc(); });
}

// A number that counts is a step number, unless it could be a peg or a disc: those take few values.
bool isStepNumber(const Field& field, bool pegsAreNumbers, int places) {
    constexpr int kMostRisingDiscs = 6;
    const bool isFree =
        field.noun == Kind::Word && !field.isLinked() && (!pegsAreNumbers || field.index == 0);
    const int most = field.isDisc() ? kMostRisingDiscs : places + 1;
    return field.counts() && (isFree || field.distinct > most);
}

// "Move 1 disc" says how many, and a number without a noun that never falls is a count or a total.
// A fixed one is a disc's, printed wrongly, only if it is 1 or stands alone and could be the size.
bool numbersNoDisc(const Field& field, bool isAlone) {
    const std::uint32_t value = field.values[0];
    const bool couldBeSize = isAlone && field.neverChanges() && value > 0 && value <= kMaxSize;
    if (field.varies())
        return !field.isDisc() && field.count > 2 && std::ranges::is_sorted(field.values) &&
               (!isAlone || field.counts());
    return field.isDisc() ? field.isQuantity : value != 1 && !couldBeSize;
}

// Of three numbers, the disc follows the ruler, leaves two likely pegs and stands away from a link.
int discAmong(const Fields& three, int places) {
    const auto score = [&](int disc) {
        const Field& one = three[disc == 0 ? 1 : 0];
        const Field& other = three[disc == 2 ? 1 : 2];
        const int linked = disc != 1 && other.isLinked() ? one.count / 2 : 0;
        return std::pair(std::max(one.distinct, other.distinct) <= places,
                         three[disc].rulerMatches() - 2 * one.staysWith(other) + linked);
    };
    return std::ranges::max({0, 1, 2}, {}, score);
}

Fields takeNumberedPegs(Fields& numbers, int places) {
    const auto isCued = [](const Field& f) {
        return f.noun == Kind::Peg || (!f.isDisc() && (f.link == Kind::From || f.link == Kind::To));
    };
    if (std::ranges::count_if(numbers, isCued) == 2)
        return take(numbers, isCued);
    Fields pegs = numbers;
    std::erase_if(pegs, std::mem_fn(&Field::isDisc));
    const auto to = std::ranges::find_if(pegs, &Field::isLinked);
    if (pegs.size() == 3)
        pegs.erase(pegs.begin() + discAmong(pegs, places));
    else if (to != pegs.begin() && to != pegs.end())
        pegs = {to[-1], *to};
    return take(numbers,
                [&](const Field& f) { return std::ranges::count(pegs, f.index, &Field::index); });
}

// Whether the first of two bare numbers is a disc. Nothing if it could be either.
std::optional<bool> startsWithDisc(const Field& first, const Field& second, int places) {
    constexpr int kTellingLength = 7;
    if (first.noun == Kind::Peg || first.link == Kind::From || second.link == Kind::BackArrow ||
        first.count < 3)
        return false;
    const bool outnumbersPegs =
        first.distinct > places && second.distinct <= places && first.staysWith(second) > 0;
    if (outnumbersPegs || (first.rulerMatches() == first.count && first.count >= kTellingLength))
        return true;
    const auto returnsEveryOther = [&](auto at) {
        return (first.values[at] == first.values[0]) == (at % 2 == 0);
    };
    return first.times(returnsEveryOther) == first.count ? std::nullopt : std::optional(false);
}

} // namespace

std::optional<Layout> layoutOf(const Shape& shape, int places, std::optional<bool> discToPeg) {
    using enum Kind;
    if (shape.samples.size() < 2)
        return std::nullopt;
    Fields fields = fieldsOf(shape);
    dropSurplus(fields);
    const bool hasSpareNumber = fields.size() > 2;
    Fields pegs = take(fields, &Field::isName);
    Layout layout{.pegsAreNumbers = pegs.empty()};
    const Fields steps = take(fields, [&](const Field& field) {
        return field.noun == Step ||
               (hasSpareNumber ? isStepNumber(field, pegs.empty(), places) : field.neverRepeats());
    });
    if (const auto step = std::ranges::find_if(steps, &Field::counts); step != steps.end())
        layout.step = step->index;

    if (layout.pegsAreNumbers)
        pegs = takeNumberedPegs(fields, places);
    if (layout.pegsAreNumbers && pegs.size() == 2 && fields.empty()) {
        const auto inferred = discToPeg ? discToPeg : startsWithDisc(pegs[0], pegs[1], places);
        layout.couldBeDiscToPeg = !inferred;
        if (inferred == true) {
            fields = {pegs[0]};
            pegs = {pegs[1]};
        }
    }
    layout.countsDiscs = std::ranges::any_of(fields, &Field::countsDiscs);
    // The label is the number that is called a disc, or else the only one that could be.
    const bool isAlone = fields.size() == 1 && steps.empty();
    std::erase_if(fields, [=](const Field& field) { return numbersNoDisc(field, isAlone); });
    const Fields named = take(fields, &Field::isDisc);
    layout.label = !named.empty() ? named[0].index : fields.size() == 1 ? fields[0].index : kUnsaid;

    // The source comes first unless the words say otherwise. "On C (was on A)" says nothing.
    const Kind first = pegs.size() == 2 ? pegs[0].link : Word;
    const Kind last = pegs.empty() ? Word : pegs.back().link;
    const bool isTurned = last == BackArrow || (last == From && first != From);
    layout.hasLink = first != Word || last != Word;
    layout.isAssumed = !isTurned && (first == last || (first != From && last == Word));
    if (pegs.size() == 2)
        layout.from = pegs[isTurned ? 1 : 0].index;
    else if (pegs.size() == 1 && !isTurned && layout.label != kUnsaid)
        layout.isAssumed |= named.empty() || named[0].isQuantity;
    else
        return std::nullopt;
    layout.to = (isTurned ? pegs[0] : pegs.back()).index;
    return layout;
}

} // namespace hanoi::check
