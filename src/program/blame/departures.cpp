#include "program/blame/departures.h"

#include "program/blame/fault_lines.h"

#include <map>
#include <set>

namespace hanoi::program {
namespace {

using Slip = Culprit::Slip;

// The deeds of one call. A call on one disc that stands for the move is among the moves.
struct Conduct {
    int call;
    Promise self;
    std::optional<int> ended;
    std::vector<Deed> calls = {};
    std::vector<Deed> moves = {};

    bool isIdle() const { return calls.empty() && moves.empty(); }
    int movesBefore(std::size_t nthCall) const {
        return static_cast<int>(std::ranges::count_if(moves, [&](const Deed& move) {
            return nthCall >= calls.size() || move.time < calls[nthCall].time;
        }));
    }
};

class Inspection {
public:
    Inspection(const Evidence& evidence, const Roles& roles, const Promises& promises)
        : evidence_(evidence), roles_(roles), promises_(promises),
          each_(evidence.discsOfEachSize()) {
        for (int call = 0; call < std::ssize(promises); ++call) {
            if (!promises[call])
                continue;
            Conduct conduct{call, *promises[call], evidence.recording.calls[call].ended};
            for (const Deed& deed : deedsOf(evidence.recording, promises, call))
                (deed.move != kNone ? conduct.moves : conduct.calls).push_back(deed);
            seesMoves_ = seesMoves_ || !conduct.moves.empty();
            conducts_.emplace(call, std::move(conduct));
        }
        findCallsForMoves();
    }

    std::vector<Culprit> departures() {
        for (const auto& [call, conduct] : conducts_) {
            if (conduct.self.size == 0)
                inspectZero(conduct);
            else if (conduct.self.size < 0 || !conduct.self.hasThreePegs())
                continue;
            else if (conduct.calls.empty())
                inspectLeaf(conduct);
            else if (conduct.self.size == 1)
                inspectOne(conduct);
            else
                inspectLarger(conduct);
        }
        noteWrongMoves();
        std::vector<Culprit> found;
        found.reserve(first_.size());
        for (const auto& [site, culprit] : first_)
            found.push_back(culprit);
        std::ranges::stable_sort(found, {}, &Culprit::time);
        return found;
    }

private:
    struct WrongMove {
        Culprit culprit;
        Deed deed;
    };

    // Many textbooks move the largest disc by `hanoi(1, …)`, and print only in the base case.
    void findCallsForMoves() {
        std::set<int> alwaysOne;
        std::set<int> notAlways;
        bool hasThree = evidence_.outline.selfCalls(evidence_.recording.calls[roles_.example]) == 3;
        for (const auto& [call, conduct] : conducts_) {
            if (conduct.self.size < 2 || conduct.calls.empty())
                continue;
            if (!conduct.moves.empty())
                return;
            hasThree = hasThree || conduct.calls.size() == 3;
            for (const Deed& deed : conduct.calls) {
                if (promises_[deed.callee]->size != 1)
                    notAlways.insert(deed.line);
                else if (conduct.self.size > 2 && (conduct.ended || hasThree))
                    alwaysOne.insert(deed.line);
            }
        }
        std::erase_if(alwaysOne, [&](int line) { return notAlways.contains(line); });
        for (auto& [call, conduct] : conducts_) {
            auto middle = std::ranges::find_if(
                conduct.calls, [&](const Deed& deed) { return alwaysOne.contains(deed.line); });
            if (alwaysOne.size() != 1)
                middle = hasThree && conduct.calls.size() > 1 ? conduct.calls.begin() + 1
                                                              : conduct.calls.end();
            if (middle != conduct.calls.end()) {
                conduct.moves.insert(conduct.moves.end(), each_, *middle);
                conduct.calls.erase(middle);
            }
        }
    }

    bool isNews(const Culprit& culprit, int site = 0) const {
        const auto known = first_.find({culprit.part, site});
        return known == first_.end() || culprit.time < known->second.time;
    }

    void note(const Culprit& culprit, int site = 0) {
        if (isNews(culprit, site))
            first_.insert_or_assign({culprit.part, site}, culprit);
    }

    void noteOwn(const Conduct& conduct, Slip slip, ProgramPart part, int time, int line = 0) {
        note({slip, part, conduct.call, time, line, conduct.self, conduct.self});
    }

    void inspectCall(const Deed& deed, Promise needed, ProgramPart part) {
        const Promise& given = *promises_[deed.callee];
        if (needed.size == 0 && given.size < 0 && conducts_.at(deed.callee).isIdle())
            return;
        if (part == ProgramPart::Move)
            needed.spare = given.spare;
        const auto slip = slipBetween(given, needed);
        if (!slip)
            return;
        Culprit culprit{
            *slip, slip == Slip::Flag ? ProgramPart::Flag : part, deed.callee, deed.time, 0, given,
            needed};
        if (const int site = slip == Slip::Flag ? deed.line : 0; isNews(culprit, site)) {
            culprit.line = lineOfWrongTask(evidence_, roles_, culprit);
            note(culprit, site);
        }
    }

    // The disc that the nth move of a pair must name, or 0 if either of the two will do.
    int discFor(const Promise& self, int size, std::size_t nth) const {
        if (each_ == 1)
            return size;
        return size == self.size && self.reversed
                   ? 2 * size - (*self.reversed == (nth % 2 == 0) ? 0 : 1)
                   : 0;
    }

    void inspectMoves(const Conduct& conduct, const std::vector<Move>& wanted) {
        const auto printedAt = [&](std::size_t nth) {
            return evidence_.printed[conduct.moves[nth].move];
        };
        const Promise& self = conduct.self;
        for (std::size_t nth = 0; nth < std::min(conduct.moves.size(), wanted.size()); ++nth) {
            const Deed& deed = conduct.moves[nth];
            if (deed.callee != kNone) {
                inspectCall(deed, {1, self.from, self.spare, self.to}, ProgramPart::Move);
                continue;
            }
            if (!conduct.calls.empty())
                mainLines_.insert(deed.line);
            const Move made = printedAt(nth);
            const Move& right = wanted[nth];
            const int disc = discFor(self, right.piece, nth);
            const bool namesOther =
                evidence_.checksLabels && made.piece != 0 &&
                (disc != 0 ? made.piece != disc : pairOf(made.piece) != right.piece);
            const bool goesRight = made.from == right.from && made.to == right.to;
            if (goesRight && !namesOther) {
                rightLines_.insert({deed.line, deed.printedAt});
                continue;
            }
            const std::size_t other = nth ^ 1U;
            if (goesRight && each_ == 2 && disc != 0 && other < conduct.moves.size() &&
                made.piece == twinOf(disc) && printedAt(other).piece == disc) {
                noteOwn(conduct, Slip::FlagUse, ProgramPart::Flag, deed.time,
                        lineOfTestOn(evidence_, conduct.call, roles_.flag));
                continue;
            }
            wrongMoves_.push_back(
                {{goesRight ? Slip::Label : Slip::Move,
                  ProgramPart::Move,
                  conduct.call,
                  deed.time,
                  0,
                  {made.piece, made.from, kScattered, made.to},
                  {disc != 0 ? disc : 2 * right.piece, right.from, kScattered, right.to}},
                 deed});
        }
    }

    // Only now is it known which lines are the base case's, and which helpers serve others rightly.
    void noteWrongMoves() {
        std::set<int> wrongLines;
        for (const WrongMove& wrong : wrongMoves_)
            wrongLines.insert(wrong.deed.line);
        std::map<int, int> blamedFor;
        for (auto& [culprit, deed] : wrongMoves_) {
            const bool helperIsRight = std::ranges::any_of(
                rightLines_, [&, printedAt = deed.printedAt](const auto& right) {
                    return right.second == printedAt && !wrongLines.contains(right.first);
                });
            int& blamed = blamedFor[deed.line];
            if (blamed == 0)
                blamed = helperIsRight
                             ? deed.line
                             : lineOfWrongMove(evidence_, roles_, culprit.call, deed, culprit);
        }
        for (auto& [culprit, deed] : wrongMoves_) {
            culprit.line = blamedFor[deed.line];
            const bool isOwnLine =
                culprit.line == deed.line || (culprit.line == 0 && wrongLines.size() == 1);
            culprit.part = isOwnLine && !mainLines_.contains(deed.line) ? ProgramPart::Base
                                                                        : ProgramPart::Move;
            note(culprit);
        }
    }

    std::vector<Move> largestMoves(const Promise& self) const {
        return std::vector<Move>(each_, {self.size, self.from, self.to});
    }

    bool movesBeforeItCalls() const {
        return std::ranges::any_of(conducts_, [](const auto& each) {
            const Conduct& conduct = each.second;
            return conduct.self.size > 1 && !conduct.calls.empty() && conduct.movesBefore(0) > 0;
        });
    }

    void inspectZero(const Conduct& conduct) {
        const auto caller = conducts_.find(evidence_.recording.calls[conduct.call].caller);
        const int time = evidence_.recording.calls[conduct.call].began;
        if (conduct.isIdle() || caller == conducts_.end() || caller->second.self.size != 1 ||
            !isNews({Slip::GoesOn, ProgramPart::Base, 0, time}))
            return;
        const bool fellThrough =
            !conduct.calls.empty() && caller->second.movesBefore(0) > 0 && !movesBeforeItCalls();
        const Conduct& marked = fellThrough ? caller->second : conduct;
        noteOwn(marked,
                fellThrough                  ? Slip::GoesOn
                : conduct.movesBefore(0) > 0 ? Slip::MovesAtZero
                                             : Slip::NeverStops,
                ProgramPart::Base, time,
                fellThrough ? 0 : lineOfTestOn(evidence_, marked.call, roles_.size));
    }

    void inspectLeaf(const Conduct& conduct) {
        constexpr int kLargestWrittenOut = 3;
        const int size = conduct.self.size;
        const int made = static_cast<int>(conduct.moves.size());
        if (size > 1 && (made <= each_ || size > kLargestWrittenOut)) {
            const int time = made > 0 ? conduct.moves.front().time : conduct.ended.value_or(0);
            if (conduct.ended)
                noteOwn(conduct, Slip::StopsEarly, ProgramPart::Base, time,
                        lineOfTestTaken(evidence_, conduct.call, time));
            return;
        }
        const std::vector<Move> wanted = conduct.self.moves(each_);
        inspectMoves(conduct, wanted);
        if (made > std::ssize(wanted))
            noteOwn(conduct, Slip::Extra, ProgramPart::Base, conduct.moves[wanted.size()].time);
        else if (seesMoves_ && conduct.ended && made < std::ssize(wanted))
            noteOwn(conduct, made == 0 ? Slip::SkipsItsMove : Slip::Missing, ProgramPart::Base,
                    *conduct.ended, made == 0 ? lineOfIdleBaseCase(evidence_, conduct.call) : 0);
    }

    // Round calls that have no discs, the order does not matter.
    void inspectOne(const Conduct& conduct) {
        for (const Deed& deed : conduct.calls)
            inspectCall(deed, {},
                        &deed == conduct.calls.data() ? ProgramPart::FirstCall
                                                      : ProgramPart::SecondCall);
        const int made = static_cast<int>(conduct.moves.size());
        if (made > each_ && conduct.movesBefore(0) > 0 && conduct.movesBefore(0) < made) {
            noteOwn(conduct, Slip::GoesOn, ProgramPart::Base, conduct.calls.front().time);
            return;
        }
        inspectMoves(conduct, largestMoves(conduct.self));
        if (made > each_)
            noteOwn(conduct, Slip::Extra, ProgramPart::Move, conduct.moves[each_].time);
        else if (seesMoves_ && conduct.ended && made < each_)
            noteOwn(conduct, Slip::Missing, ProgramPart::Move, *conduct.ended);
    }

    void inspectLarger(const Conduct& conduct) {
        const auto& [call, self, ended, calls, moves] = conduct;
        const int made = static_cast<int>(moves.size());
        const int early = conduct.movesBefore(0);
        const int inTime = conduct.movesBefore(1);
        const bool lacksACall = ended && calls.size() == 1;
        const bool lacksFirst =
            lacksACall && early > 0 && slipBetween(*promises_[calls[0].callee], self.first());
        if (lacksFirst)
            noteOwn(conduct, Slip::Missing, ProgramPart::FirstCall, moves[0].time,
                    lineOfIdleCall(evidence_, call));
        else if (early > 0)
            noteOwn(conduct, made > each_ ? Slip::Extra : Slip::EarlyMove,
                    made > each_ ? ProgramPart::Move : ProgramPart::Order, moves[0].time,
                    moves[0].line);
        inspectCall(calls[0], lacksFirst ? self.second() : self.first(),
                    lacksFirst ? ProgramPart::SecondCall : ProgramPart::FirstCall);
        inspectMoves(conduct, largestMoves(self));
        if (seesMoves_ && inTime < each_ && (ended || calls.size() > 1)) {
            const bool comesLater = made > inTime || !ended;
            noteOwn(conduct, comesLater ? Slip::LateMove : Slip::Missing,
                    comesLater ? ProgramPart::Order : ProgramPart::Move,
                    calls.size() > 1 ? calls[1].time : *ended,
                    made > inTime ? moves[inTime].line : 0);
        } else if (made > each_) {
            noteOwn(conduct, Slip::Extra, ProgramPart::Move, moves[each_].time, moves[each_].line);
        } else if (seesMoves_ && lacksACall && !lacksFirst) {
            noteOwn(conduct, Slip::Missing, ProgramPart::SecondCall, *ended,
                    lineOfIdleCall(evidence_, call));
        }
        if (calls.size() > 1)
            inspectCall(calls[1], self.second(), ProgramPart::SecondCall);
        if (calls.size() > 2)
            noteOwn(conduct, Slip::Extra, ProgramPart::SecondCall, calls[2].time, calls[2].line);
    }

    const Evidence& evidence_;
    const Roles& roles_;
    const Promises& promises_;
    int each_;
    // Not if the output cannot be read, or if it is printed when the recursion is over.
    bool seesMoves_ = evidence_.recording.output.isEmpty();
    std::map<int, Conduct> conducts_;
    std::set<int> mainLines_; // Those that move a disc in a call which also calls.
    std::set<std::pair<int, int>>
        rightLines_; // Of a right move: its line, and where it was printed.
    std::vector<WrongMove> wrongMoves_;
    // By part and, for a flag, by the line that hands it on.
    std::map<std::pair<ProgramPart, int>, Culprit> first_;
};

} // namespace

std::optional<Slip> slipBetween(const Promise& given, const Promise& needed) {
    if (given.size != needed.size)
        return Slip::Size;
    if (needed.size == 0)
        return std::nullopt;
    if (given.from != needed.from || given.to != needed.to || given.spare != needed.spare)
        return Slip::Pegs;
    if (given.reversed && needed.reversed && given.reversed != needed.reversed)
        return Slip::Flag;
    return std::nullopt;
}

std::vector<Culprit> departuresIn(const Evidence& evidence, const Roles& roles,
                                  const Promises& promises) {
    return Inspection(evidence, roles, promises).departures();
}

} // namespace hanoi::program
