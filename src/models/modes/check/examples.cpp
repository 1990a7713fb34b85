#include "models/modes/check/examples.h"

#include "core/program/program.h"
#include "core/rules/tower_rules.h"

namespace hanoi {
namespace {

Phrase outputOfSwappedCall() {
    constexpr int kDiscs = 4;
    Program program;
    program.second = {PegRole::Spare, PegRole::Target, PegRole::Source};
    const Phrase end(QString('\n'));
    Phrase text = Phrase::tr("How many discs? %1").with(kDiscs) + end;
    for (const Move move : printedMoves(program, kDiscs))
        text = text +
               Phrase::tr("Move disk %1 from %2 to %3")
                   .with(move.piece, QString(pegLetter(move.from)), QString(pegLetter(move.to))) +
               end;
    return text;
}

} // namespace

std::span<const Example> checkExamples() {
    static const std::array examples{
        Example{Phrase::tr("A program with a bug"), "classic", outputOfSwappedCall()},
        Example{Phrase::tr("A detour on paper"), "classic",
                QString("A→C\nA→B\nC→B\nA→C\nB→C\nC→A\nB→C\nA→C\n")},
        Example{Phrase::tr("Four rings, all correct"), "rings",
                Phrase("off 2\noff 1\noff 4\non 1\non 2\noff 1\noff 3\non 1\noff 2\noff 1\n",
                       "下2\n下1\n下4\n上1\n上2\n下1\n下3\n上1\n下2\n下1\n")}};
    return examples;
}

} // namespace hanoi
