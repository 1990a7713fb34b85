#include "core/program/program.h"

#include "core/rules/tower_rules.h"

#include <algorithm>

namespace hanoi {
namespace {

// Replaces each program by one for every choice of one of its parts.
template <class Part>
void vary(std::vector<Program>& programs, Part Program::*part, const std::vector<Part>& choices) {
    std::vector<Program> varied;
    varied.reserve(programs.size() * choices.size());
    for (Program program : programs) {
        for (const Part& choice : choices) {
            program.*part = choice;
            varied.push_back(program);
        }
    }
    programs = std::move(varied);
}

std::vector<Program> enumerate() {
    std::vector<CallRoles> calls;
    std::vector<CallPegs> tops;
    std::vector<std::array<PegRole, 2>> moves;
    CallRoles roles{PegRole::Source, PegRole::Spare, PegRole::Target};
    do {
        calls.push_back(roles);
        tops.push_back(handedOn({0, 1, 2}, roles));
        moves.push_back({roles[0], roles[1]});
    } while (std::next_permutation(roles.begin(), roles.end()));

    std::vector<Program> programs{{.base = BaseCase::One}, {.base = BaseCase::Zero}};
    vary(programs, &Program::top, tops);
    vary(programs, &Program::first, calls);
    vary(programs, &Program::move, moves);
    vary(programs, &Program::second, calls);
    vary(programs, &Program::order, {MoveOrder::Between, MoveOrder::Before, MoveOrder::After});
    return programs;
}

} // namespace

Program Program::right(int from, int to) {
    return {.top = {from, thirdPeg(from, to), to}};
}

const std::vector<Program>& allPrograms() {
    static const std::vector<Program> programs = enumerate();
    return programs;
}

std::vector<ProgramPart> wrongParts(const Program& program, int from, int to) {
    const Program right = Program::right(from, to);
    std::vector<ProgramPart> parts;
    const auto note = [&](ProgramPart part, bool wrong) {
        if (wrong)
            parts.push_back(part);
    };
    note(ProgramPart::TopCall, program.top != right.top);
    note(ProgramPart::Base,
         program.base == BaseCase::None || program.action != rightAction(program.base));
    note(ProgramPart::FirstCall,
         program.first != right.first || program.firstSize != right.firstSize);
    note(ProgramPart::SecondCall,
         program.second != right.second || program.secondSize != right.secondSize);
    note(ProgramPart::Move, program.move != right.move);
    note(ProgramPart::Order, program.order != right.order);
    return parts;
}

std::string_view idOf(ProgramPart part) {
    constexpr std::array ids{"top-call", "base-case", "first-call", "second-call", "move", "order"};
    return ids[static_cast<std::size_t>(part)];
}

std::vector<Move> printedMoves(const Program& program, int discs) {
    std::vector<Move> moves;
    forEachPrinted(program, discs, program.top, [&](Move move) {
        moves.push_back(move);
        return true;
    });
    return moves;
}

} // namespace hanoi
