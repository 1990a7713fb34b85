#include "check/reading/fields.h"

#include "check/reading/peg_names.h"

#include <bit>
#include <set>

namespace hanoi::check {
namespace {

constexpr int kRecordsSampled = 4096;
constexpr int kMostFields = 16;

struct Field {
    int index = 0;
    bool isNumber = false;
    Kind noun = Kind::Word; // Disc, Peg or Step, where the words say so.
    Kind link = Kind::Word; // From, To, Via or an arrow before it.
    bool isQuantity = false;
    bool isPlural = false;
    std::vector<std::uint32_t> values;
    int distinct = 0;

    bool isConstant() const { return distinct == 1; }
    bool isLinked() const { return link != Kind::Word; }
    bool countsUp() const {
        std::size_t rises = 0;
        for (std::size_t at = 1; at < values.size(); ++at)
            rises += values[at] > values[at - 1] ? 1 : 0;
        return rises > 0 && rises * 10 >= (values.size() - 1) * 7;
    }
    // How many of its values are those of 1 2 1 3 1 2 1, whatever number that starts from.
    int rulerMatches() const {
        int matches = 0;
        for (std::size_t at = 0; at < values.size(); ++at)
            matches += values[at] == values[0] + std::countr_zero(at + 1) ? 1 : 0;
        return matches;
    }
};

using Fields = std::vector<Field>;

bool isNoun(Kind kind) {
    return kind >= Kind::Disc && kind <= Kind::Step;
}

// Takes the noun that follows a value, as in 3号盘 or "1 disk", and returns the last token used.
std::size_t takeNounAfter(Tokens tokens, std::size_t at, bool isOrdinal, Field& field) {
    std::size_t next = at + 1;
    for (; next < tokens.size() &&
           (tokens[next].kind == Kind::Ordinal || tokens[next].kind == Kind::Counter);
         ++next)
        isOrdinal = isOrdinal || tokens[next].kind == Kind::Ordinal;
    if (next == tokens.size() || !isNoun(tokens[next].kind))
        return at;
    const Kind noun = tokens[next].kind;
    // A name before "disc" describes it, as in 中盘, unless that has a number of its own.
    const bool describes =
        noun == Kind::Disc && (next + 1 == tokens.size() || !tokens[next + 1].isValue());
    if (!field.isNumber && noun != Kind::Peg && !describes)
        return at;
    field.isPlural = noun == Kind::Discs;
    field.noun = field.isPlural ? Kind::Disc : noun;
    field.isQuantity = field.noun == Kind::Disc && !isOrdinal;
    return next;
}

Fields fieldsOf(const Shape& shape) {
    const Tokens tokens = shape.tokens;
    Fields fields;
    Field field;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Kind kind = tokens[at].kind;
        if (tokens[at].isValue()) {
            field.index = static_cast<int>(fields.size());
            field.isNumber = kind == Kind::Number;
            const bool isOrdinal = at > 0 && tokens[at - 1].kind == Kind::Ordinal;
            if (field.noun == Kind::Word || isOrdinal ||
                (at + 1 < tokens.size() && tokens[at + 1].kind == Kind::Ordinal))
                at = takeNounAfter(tokens, at, isOrdinal, field);
            for (int record = 0; record < std::min(shape.count, kRecordsSampled); ++record)
                field.values.push_back(shape.value(record, field.index));
            field.distinct =
                static_cast<int>(std::set(field.values.begin(), field.values.end()).size());
            fields.push_back(std::exchange(field, {}));
        } else if (isNoun(kind)) {
            field.noun = kind == Kind::Discs ? Kind::Disc : kind;
        } else if (tokens[at].isLink()) {
            // In "from -> A" the word says more than the arrow.
            if (kind < Kind::Arrow || !field.isLinked())
                field.link = kind;
            field.noun = Kind::Word;
        } else if (kind == Kind::Word) {
            field.noun = Kind::Word;
        }
    }
    return fields;
}

// Names that never change are words of the sentence, as in "move a disc", "T1" or "source: A",
// provided that two pegs are left without them.
void dropFixedNames(Fields& fields, const Tokenizer& words) {
    const auto varying =
        std::ranges::count_if(fields, [](const Field& f) { return !f.isConstant(); });
    for (std::size_t at = 0; at < fields.size();) {
        const Field& field = fields[at];
        const auto names = std::ranges::count(fields, false, &Field::isNumber);
        const auto role = field.isNumber ? std::nullopt : roleOfName(words.word(field.values[0]));
        const bool beforeValue = at + 1 < fields.size() && !fields[at + 1].isLinked();
        const bool isCaption =
            names > 2 &&
            (role ? beforeValue : !field.isNumber && words.word(field.values[0]) == "n");
        // A record or two cannot show that a name never changes.
        const bool isProven = field.values.size() >= 3;
        const bool leavesPegs =
            (varying >= 2 && names != 2) ||
            (beforeValue && (names > 2 || (varying >= 2 && fields[at + 1].isNumber)));
        const bool isSpare = isCaption || (isProven && leavesPegs);
        if (field.isNumber || !field.isConstant() || !isSpare) {
            ++at;
            continue;
        }
        if (beforeValue)
            fields[at + 1].link =
                role ? std::array{Kind::From, Kind::Via, Kind::To}[*role] : field.link;
        fields.erase(fields.begin() + static_cast<std::ptrdiff_t>(at));
    }
}

// Of three bare numbers, the disc is the one that leaves two likely pegs and follows the ruler.
std::size_t discAmong(const Fields& three, int places) {
    std::size_t best = 0;
    int bestScore = -1;
    for (std::size_t disc = 0; disc < 3; ++disc) {
        const Field& one = three[disc == 0 ? 1 : 0];
        const Field& other = three[disc == 2 ? 1 : 2];
        int score = three[disc].rulerMatches();
        for (std::size_t at = 0; at < one.values.size(); ++at)
            score += one.values[at] != other.values[at] ? 2 : 0;
        if (std::max(one.distinct, other.distinct) <= places && score > bestScore) {
            best = disc;
            bestScore = score;
        }
    }
    return best;
}

// Moves the fields that pass the test out of `fields`.
template <class Test> Fields take(Fields& fields, Test test) {
    Fields taken;
    std::ranges::copy_if(fields, std::back_inserter(taken), test);
    std::erase_if(fields, test);
    return taken;
}

Fields takeNumberedPegs(Fields& numbers, int places) {
    Fields open = take(numbers, [](const Field& field) { return field.noun != Kind::Disc; });
    const auto isCued = [](const Field& field) {
        return field.noun == Kind::Peg || field.link == Kind::From || field.link == Kind::To;
    };
    const auto arrows = std::ranges::count_if(open, &Field::isLinked);
    Fields pegs;
    if (std::ranges::count_if(open, isCued) == 2) {
        pegs = take(open, isCued);
    } else if (open.size() > 2 && arrows == 1 && !open[0].isLinked()) {
        const auto second = std::ranges::find_if(open, &Field::isLinked);
        pegs.assign(second - 1, second + 1);
        open.erase(second - 1, second + 1);
    } else if (open.size() == 3) {
        const int disc = open[discAmong(open, places)].index;
        pegs = take(open, [=](const Field& field) { return field.index != disc; });
    } else if (open.size() <= 2) {
        pegs.swap(open);
    }
    numbers.insert(numbers.end(), open.begin(), open.end());
    return pegs;
}

void chooseLabel(Fields numbers, Layout& layout) {
    layout.countsDiscs = std::ranges::any_of(numbers, [](const Field& field) {
        return field.isQuantity && std::ranges::max(field.values) > 1 &&
               (field.isPlural || field.isConstant());
    });
    // "Move 1 disc" says how many, and a fixed number without a noun says nothing.
    std::erase_if(numbers, [](const Field& field) {
        return field.isConstant() &&
               (field.isQuantity || (field.noun != Kind::Disc && field.values[0] != 1));
    });
    const auto named = std::ranges::find(numbers, Kind::Disc, &Field::noun);
    layout.namesDisc = named != numbers.end() && !named->isQuantity;
    if (named != numbers.end() || numbers.size() == 1)
        layout.label = named != numbers.end() ? named->index : numbers[0].index;
}

// Whether the first of two bare numbers is a disc. Nothing if it could be either.
std::optional<bool> startsWithDisc(const Field& first, const Field& second, int places) {
    constexpr int kTellingLength = 7;
    const int count = static_cast<int>(first.values.size());
    if (first.noun == Kind::Peg || first.link == Kind::From || second.link == Kind::BackArrow ||
        count < 3)
        return false;
    int smallest = 0;
    int stays = 0;
    for (int at = 0; at < count; ++at) {
        smallest += (first.values[at] == first.values[0]) == (at % 2 == 0) ? 1 : 0;
        stays += first.values[at] == second.values[at] ? 1 : 0;
    }
    if ((first.distinct > places && second.distinct <= places && stays > 0) ||
        (count >= kTellingLength && first.rulerMatches() == count))
        return true;
    return smallest == count || stays * 4 > count ? std::nullopt : std::optional(false);
}

} // namespace

std::optional<Layout> layoutOf(const Shape& shape, const Tokenizer& words, int places,
                               std::optional<bool> discToPeg) {
    if (shape.fields < 2 || shape.fields > kMostFields)
        return std::nullopt;
    Fields fields = fieldsOf(shape);
    dropFixedNames(fields, words);
    if (std::ranges::count(fields, false, &Field::isNumber) > 2)
        std::erase_if(fields, [](const Field& f) {
            return !f.isNumber && f.noun == Kind::Disc && !f.isLinked();
        });
    Layout layout;
    if (fields.size() > 2)
        layout.namesSpare = !take(fields, [](const Field& f) {
                                 return f.link == Kind::Via && f.noun != Kind::Disc;
                             }).empty();
    Fields pegs = take(fields, [](const Field& field) { return !field.isNumber; });
    layout.pegsAreNumbers = pegs.empty();

    const bool hasSpareNumber = fields.size() + pegs.size() > 2;
    const Fields steps = take(fields, [&](const Field& field) {
        const bool isFree =
            field.noun == Kind::Word && !field.isLinked() && (!pegs.empty() || field.index == 0);
        return field.noun == Kind::Step ||
               (hasSpareNumber && field.countsUp() &&
                (isFree || (field.distinct > places + 1 && field.noun != Kind::Disc) ||
                 field.distinct > 6));
    });
    if (const auto step = std::ranges::find_if(steps, &Field::countsUp); step != steps.end())
        layout.step = step->index;

    if (layout.pegsAreNumbers)
        pegs = takeNumberedPegs(fields, places);
    if (layout.pegsAreNumbers && pegs.size() == 2 && fields.empty()) {
        const auto inferred = startsWithDisc(pegs[0], pegs[1], places);
        layout.couldBeDiscToPeg = !discToPeg && !inferred;
        if (discToPeg.value_or(inferred.value_or(false))) {
            fields.push_back(pegs[0]);
            pegs.erase(pegs.begin());
        }
    }
    chooseLabel(fields, layout);
    if (pegs.empty() || pegs.size() > 2)
        return std::nullopt;
    layout.hasDirection = std::ranges::any_of(pegs, &Field::isLinked);
    layout.to = pegs.back().index;
    if (pegs.size() == 1) {
        const bool leaves = pegs[0].link == Kind::From || pegs[0].link == Kind::BackArrow;
        return layout.label == kUnsaid || leaves ? std::nullopt : std::optional(layout);
    }
    layout.from = pegs[0].index;
    if (pegs[1].link == Kind::BackArrow ||
        (pegs[1].link == Kind::From && pegs[0].link != Kind::From))
        std::swap(layout.from, layout.to);
    return layout;
}

} // namespace hanoi::check
