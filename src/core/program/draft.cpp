#include "core/program/draft.h"

#include <algorithm>

namespace hanoi {

Draft::Draft() : Draft(Program()) {
    std::fill_n(blanks_.begin(), kTop, kEmpty);
}

Draft::Draft(const Program& program) {
    const auto write = [this](int blank, const auto& choices) {
        for (const auto choice : choices)
            blanks_.at(blank++) = static_cast<int>(choice);
    };
    write(kBase, std::array{program.base});
    write(kFirst, program.first);
    write(kSecond, program.second);
    write(kMove, program.move);
    write(kOrder, std::array{program.order});
    write(kTop, program.top);
}

void Draft::fill(int blank, int choice) {
    constexpr std::array starts{kBase, kFirst, kSecond, kMove, kOrder, kTop, kBlanks};
    const auto next = std::ranges::upper_bound(starts, blank);
    std::replace(blanks_.begin() + *(next - 1), blanks_.begin() + *next, choice, int{at(blank)});
    blanks_.at(blank) = choice;
}

int Draft::nextEmpty(int from) const {
    for (int step = 0; step < kBlanks; ++step) {
        if (at((from + step) % kBlanks) == kEmpty)
            return (from + step) % kBlanks;
    }
    return kEmpty;
}

std::optional<Program> Draft::program() const {
    if (nextEmpty(0) != kEmpty)
        return std::nullopt;
    const auto role = [this](int blank) { return static_cast<PegRole>(at(blank)); };
    return Program{{at(kTop), at(kTop + 1), at(kTop + 2)},
                   static_cast<BaseCase>(at(kBase)),
                   {role(kFirst), role(kFirst + 1), role(kFirst + 2)},
                   {role(kMove), role(kMove + 1)},
                   {role(kSecond), role(kSecond + 1), role(kSecond + 2)},
                   static_cast<MoveOrder>(at(kOrder))};
}

std::vector<Program> bugExercises() {
    using enum PegRole;
    return {{.first = {Source, Spare, Target}},  {.move = {Source, Spare}},
            {.second = {Source, Spare, Target}}, {.base = BaseCase::None},
            {.order = MoveOrder::Before},        {.top = {0, 2, 1}}};
}

} // namespace hanoi
