#pragma once

#include "core/problem.h"
#include "core/recursion/cursor.h"

#include <QRegularExpression>

namespace hanoi {

// Reads an English narration as a student would, and holds it against the board. It knows the
// position at each moment, and nothing of why the method moves.
class Claims {
public:
    using Match = QRegularExpressionMatch;

    Claims(const Problem& problem, const Cursor& cursor)
        : problem_(problem), cursor_(cursor), now_(cursor.position()) {}

    // A sentence that it cannot read counts as false.
    bool holds(const QString& sentence) const {
        Match said;
        const auto is = [&](const QString& pattern) {
            static std::map<QString, QRegularExpression> patterns;
            said = patterns.try_emplace(pattern, u'^' + pattern + "\\.$")
                       .first->second.match(sentence);
            return said.hasMatch();
        };
        const auto number = [&](int group) { return said.captured(group).toInt(); };
        const auto peg = [&](int group) { return said.captured(group)[0].unicode() - 'A'; };
        if (is("(?:Discs?|Rings?) [0-9–]+ (?:is|are) [^,]*"))
            return stands(sentence, now_);
        if (is("Disc (\\d+) cannot go yet"))
            return !canMake(now_, nextMoveOf(number(1)));
        if (is("Ring 1 differs from ring 2"))
            return now_.placeOf(1) != now_.placeOf(2);
        if (is("Nothing has moved"))
            return positionAt(&Cursor::stepOutBack) == now_;
        if (is("The task: (.*)") || is("(?:.*, a|A) new call must (.*)"))
            return isTask(said.captured(1), positionAt(&Cursor::stepOut));
        if (is("This line asks another call to (.*)")) {
            Cursor done = cursor_;
            done.stepOver();
            return isTask(said.captured(1), done.position());
        }
        if (is("Its bottom pair starts swapped"))
            return (now_.reversedPairs() & bitOf(top().last / 2)) != 0;
        if (is("(.*), (?:so |so just )?move disc (\\d+) from ([A-H]) to ([A-H])") ||
            is("(One move nearer the goal): move disc (\\d+) from ([A-H]) to ([A-H])")) {
            const Position before = positionAt(&Cursor::stepLineBack);
            const auto after = problem_.rules->apply(before, {number(2), peg(3), peg(4)});
            return canMake(before, {number(2), peg(3), peg(4)}) && *after == now_;
        }
        if (is("(.*), so (?:take|put) rings? (\\d+)( and 2)? (off|on)"))
            return isRingMove(said.captured(1), number(2), said.hasCaptured(3),
                              said.captured(4) == "on");
        if (is("(Disc|Pair) (\\d+) has (not )?arrived, so the loop (?:goes round|ends)")) {
            const int last = number(2) * (said.captured(1) == "Pair" ? 2 : 1);
            const Position end = positionAt(&Cursor::stepOut);
            const int first = last - (said.captured(1) == "Pair" ? 1 : 0);
            return (now_.placeOf(first) == end.placeOf(first) &&
                    now_.placeOf(last) == end.placeOf(last)) != said.hasCaptured(3);
        }
        if (is("The goal is (not )?(?:already )?reached.*"))
            return problem_.rules->reached(now_, problem_.goal) != said.hasCaptured(1);
        if (is("Every call has returned"))
            return cursor_.stack().empty() && problem_.rules->reached(now_, problem_.goal);
        if (is("(A|No) disc may go straight from ([A-H]) to ([A-H]).*"))
            return bool(problem_.rules->apply(Position(now_.pieceCount(), peg(2)),
                                              {1, peg(2), peg(3)})) == (said.captured(1) == "A");
        if (is("Pegs ([A-H]) and ([A-H]) trade roles")) {
            const Call& caller = cursor_.stack().rbegin()[1].node->call;
            const auto traded = [&](int one) {
                return one == peg(1) ? peg(2) : one == peg(2) ? peg(1) : one;
            };
            return top().from == traded(caller.from) && top().to == traded(caller.to);
        }
        // These speak of the program and not of the board, and are held against Python elsewhere.
        return is(
            "(?:This call|This is the base|That is not the base|Here |A new call begins|That call has returned|"
            "This line makes its call|The task is done|Of its spare|The next hop|Each peg has a new|Rings 1 and 2 save|"
            "Ring \\d+ can move only|Ring 1 has no ring).*");
    }

private:
    const Call& top() const { return cursor_.stack().back().node->call; }

    Position positionAt(bool (Cursor::*step)()) const {
        Cursor other = cursor_;
        (other.*step)();
        return other.position();
    }

    // The rules alone would move whichever disc is on top.
    bool canMake(const Position& position, Move move) const {
        return problem_.rules->apply(position, move) &&
               problem_.rules->resolve(position, move) == move;
    }

    Move nextMoveOf(int piece) const {
        Cursor later = cursor_;
        while (later.stepMove() && later.lastMove()->piece != piece) {}
        return *later.lastMove();
    }

    static std::pair<int, int> rangeIn(const QString& text) {
        static const QRegularExpression range(
            "(?:[Dd]iscs?|[Rr]ings?) (\\d+)(?:–(\\d+))?(?!.* among)");
        const Match found = range.match(text);
        return {found.captured(1).toInt(), found.captured(found.lastCapturedIndex()).toInt()};
    }

    // Whether the pieces that the text names are as its last words say.
    bool stands(const QString& text, const Position& position) const {
        const auto [first, last] = rangeIn(text);
        const QString state = text.section(u' ', -1).remove(u'.');
        if (state == "locked")
            return !problem_.rules->apply(position, ringMove(first, 1 - position.placeOf(first)));
        for (int piece = first; piece <= last; ++piece) {
            const int wanted = state == "goal"      ? problem_.goal.placeOf(piece)
                               : state == "on"      ? kRingOn
                               : state == "off"     ? kRingOff
                               : state[0].isDigit() ? state[piece - 1].digitValue()
                                                    : state[0].unicode() - 'A';
            if (position.placeOf(piece) != wanted)
                return false;
        }
        return first > 0;
    }

    bool isTask(const QString& task, const Position& end) const {
        const auto [first, last] = rangeIn(task);
        if (task.startsWith("leave only"))
            return (end.ringBits() & bitsUpTo(last)) == bitOf(task.section(u' ', 3, 3).toInt());
        return stands(task, end) &&
               (!task.contains(" from ") || stands(task.section(" to ", 0, 0), now_));
    }

    bool isRingMove(const QString& reason, int ring, bool paired, bool on) const {
        const Position before = positionAt(&Cursor::stepLineBack);
        const auto after =
            problem_.rules->apply(before, ringMove(ring, on ? kRingOn : kRingOff, paired));
        const bool namesKey =
            ring == 1 || reason.startsWith(QString("Ring %1 is on").arg(ring - 1));
        return namesKey && after && *after == now_;
    }

    const Problem& problem_;
    const Cursor& cursor_;
    Position now_;
};

// The first sentence that is not true of the board, or nothing.
inline QString falseClaimIn(const QString& narration, const Problem& problem,
                            const Cursor& cursor) {
    static const QRegularExpression between("(?<=\\.) ");
    const Claims claims(problem, cursor);
    for (const QString& sentence : narration.split(between)) {
        if (!claims.holds(sentence))
            return sentence;
    }
    return {};
}

} // namespace hanoi
