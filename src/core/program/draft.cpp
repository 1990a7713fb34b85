#include "core/program/draft.h"

#include <algorithm>

namespace hanoi {

Draft::Draft() : Draft(Program()) {
    std::fill_n(choices_.begin(), kTop, kEmpty);
    std::fill(choices_.begin() + kAction, choices_.end(), kEmpty);
}

Draft::Draft(const Program& program) {
    const auto write = [this](int blank, const auto& choices) {
        for (const auto choice : choices)
            choices_.at(blank++) = static_cast<int>(choice);
    };
    write(kBase, std::array{program.base});
    write(kFirst, program.first);
    write(kSecond, program.second);
    write(kMove, program.move);
    write(kOrder, std::array{program.order});
    write(kTop, program.top);
    write(kAction, std::array{program.action});
    write(kFirstSize, std::array{program.firstSize, program.secondSize});
}

void Draft::fill(int blank, int choice) {
    constexpr std::array starts{kBase, kFirst,  kSecond,    kMove,       kOrder,
                                kTop,  kAction, kFirstSize, kSecondSize, kBlanks};
    const auto next = std::ranges::upper_bound(starts, blank);
    std::replace(choices_.begin() + *(next - 1), choices_.begin() + *next, choice, int{at(blank)});
    choices_.at(blank) = choice;
}

std::vector<int> Draft::blanks() const {
    std::vector<int> blanks{kBase,      kAction,    kFirstSize, kFirst,
                            kFirst + 1, kFirst + 2, kSecondSize};
    for (int blank = kSecond; blank < kAction; ++blank)
        blanks.push_back(blank);
    if (at(kBase) == static_cast<int>(BaseCase::None))
        std::erase(blanks, kAction);
    return blanks;
}

int Draft::neighbour(int blank, int places) const {
    const std::vector<int> order = blanks();
    const auto index = std::ranges::find(order, blank) - order.begin() + places;
    return index >= 0 && index < std::ssize(order) ? order[index] : kEmpty;
}

int Draft::nextEmpty(int from) const {
    std::vector<int> order = blanks();
    std::ranges::rotate(order, std::ranges::find(order, from));
    const auto empty = std::ranges::find(order, kEmpty, [this](int blank) { return at(blank); });
    return empty == order.end() ? kEmpty : *empty;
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
                   static_cast<MoveOrder>(at(kOrder)),
                   static_cast<BaseAction>(std::max(0, at(kAction))),
                   static_cast<CallSize>(at(kFirstSize)),
                   static_cast<CallSize>(at(kSecondSize))};
}

std::vector<Program> bugExercises() {
    using enum PegRole;
    return {{.first = {Source, Spare, Target}},  {.move = {Source, Spare}},
            {.second = {Source, Spare, Target}}, {.base = BaseCase::None},
            {.order = MoveOrder::Before},        {.top = {0, 2, 1}},
            {.firstSize = CallSize::Same},       {.action = BaseAction::Return}};
}

} // namespace hanoi
