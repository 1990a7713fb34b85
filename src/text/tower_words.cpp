#include "text/board_words.h"
#include "text/call_text.h"

namespace hanoi {
namespace {

class TowerWords final : public BoardWords {
public:
    Phrase pieces(int first, int last) const override {
        return first == last ? Phrase::tr("disc %1").with(first)
                             : Phrase::tr("discs %1–%2").with(first, last);
    }

    Phrase size(const Wording& wording, int size) const override {
        return (wording.hasTwins() ? Phrase::tr("%1 pair(s)", nullptr, size)
                                   : Phrase::tr("%1 disc(s)", nullptr, size))
            .with(size);
    }

    Phrase move(const Wording& wording, Move move) const override {
        return wording.route(move.from, move.to);
    }

    Phrase instruction(const Wording& wording, Move move) const override {
        return Phrase::tr("move %1 from %2 to %3")
            .with(wording.piece(move.piece), wording.peg(move.from), wording.peg(move.to));
    }

    Phrase ends(const Wording& wording, const Problem& problem, int to) const override {
        if (!hanoi::wholePlace(problem.start))
            return Phrase::tr("all to %1").with(wording.peg(to));
        return wording.peg(problem.ends().first) + " → " + wording.peg(problem.ends().second);
    }

    Phrase listed(const Wording& wording, Move move) const override {
        return instruction(wording, move).capitalised();
    }

    Phrase reasonFor(const Wording& wording, const Part& part) const override {
        const Phrase action = wording.instruction(part.move);
        switch (part.purpose) {
        case Purpose::Base: return Phrase::tr("Nothing is in the way, so just %1.").with(action);
        case Purpose::StopOver: return Phrase::tr("As a stop on its way, %1.").with(action);
        case Purpose::Shortest: return Phrase::tr("One move nearer the goal: %1.").with(action);
        case Purpose::Retrace:
            return Phrase::tr("To get back to the method's way, %1.").with(action);
        default: break;
        }
        return Phrase::tr("The smaller discs are out of the way, so %1.").with(action);
    }

    Phrase labelOf(const Wording& wording, const Call& call) const override {
        if (call.to == kScattered)
            return Phrase::tr("to the goal");
        return call.from == kScattered ? Phrase::tr("all to %1").with(wording.peg(call.to))
                                       : wording.route(call.from, call.to);
    }

    Phrase taskOf(const Wording& wording, const Call& call) const override {
        const Phrase discs = wording.pieces(call.first, call.last);
        if (call.to == kScattered)
            return Phrase::tr("arrange %1 as in the goal").with(discs);
        if (call.from == kScattered)
            return Phrase::tr("gather %1 on %2").with(discs, wording.peg(call.to));
        return Phrase::tr("move %1 from %2 to %3")
            .with(discs, wording.peg(call.from), wording.peg(call.to));
    }

    Phrase outcomeOf(const Wording& wording, const Call& call) const override {
        const bool one = call.pieces() == 1;
        const Phrase discs = wording.pieces(call.first, call.last).capitalised();
        if (call.to == kScattered)
            return (one ? Phrase::tr("%1 is as in the goal.")
                        : Phrase::tr("%1 are as in the goal."))
                .with(discs);
        return (one ? Phrase::tr("%1 is on %2.") : Phrase::tr("%1 are on %2."))
            .with(discs, wording.peg(call.to));
    }

    Phrase outcomeOf(const Wording& wording, Move move) const override {
        return outcomeOf(wording, Call{.first = move.piece, .last = move.piece, .to = move.to});
    }

    Phrase isHeld(const Wording& wording, int piece) const override {
        return Phrase::tr("%1 cannot go yet.").with(wording.piece(piece).capitalised());
    }

    Phrase notAllowed(const Wording& wording, Move move) const override {
        return Phrase::tr("%1 is not allowed.")
            .with(wording.move(move))
            .then(puzzleRules(*wording.variant().puzzle));
    }

    Phrase notAPosition(const RequestError& error, const Phrase& typed) const override {
        const QString example = (error.puzzle->twins == Twins::None ? "3,2,1" : "4,3,2,1") +
                                QString(error.first - 1, u'/');
        return Phrase::
            tr("%1 is not a position. Give a peg from A to %2, or each peg's discs from the bottom up, as in %3")
                .with(typed, QString(pegLetter(error.first - 1)), example);
    }

    Phrase howToPlay(const Wording& wording, int to) const override {
        return Phrase::tr("Bring every disc to %1. Drag a disc, or tap one peg and then another.")
            .with(wording.peg(to));
    }

    Phrase howToEdit(const Wording& wording) const override {
        return wording.variant().puzzle->goalIsWhole
                   ? Phrase::tr("Drag any disc to any peg. The goal stays one whole tower.")
                   : Phrase::tr("Drag any disc to any peg. It slips in at its own size.");
    }

    Phrase howToRecord() const override {
        return Phrase::tr(
            "Go from the start to the goal. For each move, write the disc and its two pegs.");
    }

    Phrase firstRule() const override { return {}; }

    Phrase sizeName(const Wording& wording) const override {
        return wording.hasTwins() ? Phrase::tr("Number of pairs") : Phrase::tr("Number of discs");
    }

    Phrase pieceName() const override { return Phrase::tr("Disc", "worksheet"); }

    Phrase wholePlace(const Wording& wording, int place) const override {
        return wording.peg(place);
    }
};

} // namespace

const BoardWords& towerWords() {
    static const TowerWords words;
    return words;
}

} // namespace hanoi
