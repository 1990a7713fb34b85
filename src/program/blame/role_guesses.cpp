#include "program/blame/role_guesses.h"

#include <QRegularExpression>
#include <QSet>

namespace hanoi::program {
namespace {

constexpr std::size_t kMostParameters = 9;
// Against the 2 that one wrong part of the recursion weighs.
constexpr int kForAMisleadingName = 3;
constexpr int kForStrayValues = 2;

QString bareName(QString text) {
    return text.remove(u'\'').remove(u'"').trimmed().toLower();
}

// The role that a parameter's name says it has, or kNone.
int roleInName(const QString& name) {
    static const std::array patterns{
        QRegularExpression("^(from|frm|fr$|src|sou|start|begin|orig|qi)|起|源"),
        QRegularExpression("^(aux|via|spare|te?mp|help|buf|mid|using|with|by$|fuzhu)|辅|中"),
        QRegularExpression("^(to(?!wer|tal|p)|targ|tgt|dest|dst|end|goal|mubiao)|目|终")};
    for (int role = 0; role < 3; ++role) {
        if (name.toLower().contains(patterns[role]))
            return role;
    }
    return kNone;
}

class Guesser {
public:
    Guesser(const Evidence& evidence, int example)
        : evidence_(evidence), example_(example), top_(evidence.recording.calls[example].given) {
        for (const Activation& call : evidence.recording.calls) {
            if (isSameFunction(call, evidence.recording.calls[example]))
                calls_.push_back(&call);
        }
    }

    std::vector<RoleGuess> guesses() {
        const int count = top_.size() > kMostParameters ? 0 : static_cast<int>(top_.size());
        for (const bool hasSpare : {true, false}) {
            for (int size = 0; size < count; ++size) {
                if (!isAlways(size, isNumber) || top_[size].text.toInt() < 1)
                    continue;
                for (int at = 0; at < count * count * (hasSpare ? count : 1); ++at)
                    consider(
                        {example_,
                         size,
                         {at % count, hasSpare ? at / count / count : kNone, at / count % count}});
            }
            if (!guesses_.empty())
                break;
        }
        return std::move(guesses_);
    }

private:
    static bool isNumber(const QString& text) {
        bool is = false;
        text.toInt(&is);
        return is;
    }

    static bool isYesOrNo(const QString& text) {
        return QStringList{"true", "false", "0", "1"}.contains(text.toLower());
    }

    bool isAlways(int parameter, bool (*test)(const QString&)) const {
        return std::ranges::all_of(
            calls_, [&](const Activation* call) { return test(call->given[parameter].text); });
    }

    // The three values that these parameters hand round, in their natural order, if they do.
    // `strays` counts how often they hold another.
    std::vector<Given> pegValues(const std::array<int, 3>& parameters, std::size_t& strays) const {
        std::vector<Given> values;
        for (const Activation* call : calls_) {
            for (const int parameter : parameters) {
                if (parameter == kNone)
                    continue;
                const Given& given = call->given[parameter];
                if (std::ranges::count(values, keyOf(given), keyOf) > 0)
                    continue;
                const bool isAlike =
                    values.empty() || (values[0].identity.isEmpty() == given.identity.isEmpty() &&
                                       isNumber(values[0].text) == isNumber(given.text));
                if (values.size() < 3 && isAlike)
                    values.push_back(given);
                else
                    ++strays;
            }
        }
        if (strays >= calls_.size())
            return {};
        std::ranges::sort(values, {}, &Given::text);
        return values;
    }

    void consider(Roles roles) {
        const auto [source, spare, target] = roles.pegs;
        if (QSet{roles.size, source, spare, target}.size() < 4)
            return;
        std::size_t strays = 0;
        const std::vector<Given> values = pegValues(roles.pegs, strays);
        if (values.size() < 2 || (spare == kNone && keyOf(top_[source]) == keyOf(top_[target])))
            return;
        int oddness = 0;
        for (int role = 0; role < 3; ++role) {
            const int named =
                roles.pegs[role] == kNone ? kNone : roleInName(top_[roles.pegs[role]].parameter);
            if (named != kNone && named != role)
                oddness = kForAMisleadingName;
        }
        // Values that the output spells out are those pegs. Others may be any.
        const auto pegNamed = [&](const Given& value) {
            const auto found =
                std::ranges::find(evidence_.pegNames, bareName(value.text), bareName);
            return found == evidence_.pegNames.end()
                       ? kNone
                       : static_cast<int>(found - evidence_.pegNames.begin());
        };
        const bool areNamed = std::ranges::none_of(
            values, [&](const Given& value) { return pegNamed(value) == kNone; });
        CallPegs pegs{0, 1, 2};
        do {
            for (std::size_t at = 0; at < values.size(); ++at)
                roles.pegOf[keyOf(values[at])] = areNamed ? pegNamed(values[at]) : pegs[at];
            const bool isUnnatural = !std::ranges::is_sorted(pegs) && values[0].identity.isEmpty();
            considerSizes(roles,
                          oddness + (isUnnatural ? 1 : 0) + (strays > 0 ? kForStrayValues : 0));
        } while (!areNamed && std::next_permutation(pegs.begin(), pegs.end()));
    }

    void considerSizes(Roles roles, int oddness) {
        static const QRegularExpression oneLess(R"(-\s*1\b)");
        considerFlags(roles, oddness);
        const int topLine = evidence_.recording.calls[example_].calledAt;
        roles.countsTwins = evidence_.discsOfEachSize() == 2;
        roles.countsFromZero = !roles.countsTwins;
        if (roles.countsTwins || evidence_.outline.code(topLine).contains(oneLess))
            considerFlags(roles, oddness + 1);
    }

    void considerFlags(Roles roles, int oddness) {
        const bool mayHaveFlag =
            evidence_.problem.puzzle().twins == Twins::Ordered && evidence_.checksLabels;
        for (int flag = 0; mayHaveFlag && flag < std::ssize(top_); ++flag) {
            if (flag != roles.size && std::ranges::count(roles.pegs, flag) == 0 &&
                isAlways(flag, isYesOrNo))
                roles.flag = flag;
        }
        guesses_.push_back({roles, oddness});
        roles.flagMeansReversed = false;
        if (roles.flag != kNone)
            guesses_.push_back({roles, oddness});
    }

    const Evidence& evidence_;
    int example_;
    const std::vector<Given>& top_;
    std::vector<const Activation*> calls_;
    std::vector<RoleGuess> guesses_;
};

} // namespace

std::vector<int> recursiveFunctions(const Recording& recording, const Outline& outline) {
    struct Function {
        int example;
        int calls = 0;
        bool recurs = false;
    };
    std::vector<Function> functions;
    for (int index = 0; index < std::ssize(recording.calls); ++index) {
        const Activation& call = recording.calls[index];
        const auto isIts = [&](int other) { return isSameFunction(call, recording.calls[other]); };
        auto known = std::ranges::find_if(functions, isIts, &Function::example);
        if (known == functions.end())
            known = functions.insert(known, {index, 0, index > 0 && outline.selfCalls(call) > 1});
        ++known->calls;
        for (int outer = call.caller; outer != kNone && !known->recurs;
             outer = recording.calls[outer].caller)
            known->recurs = isIts(outer);
    }
    std::ranges::stable_sort(functions, std::greater(), &Function::calls);
    std::vector<int> examples;
    for (const Function& function : functions) {
        if (function.recurs)
            examples.push_back(function.example);
    }
    return examples;
}

std::vector<RoleGuess> roleGuesses(const Evidence& evidence, int example) {
    return Guesser(evidence, example).guesses();
}

} // namespace hanoi::program
