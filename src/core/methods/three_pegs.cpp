#include "core/methods/three_pegs.h"

namespace hanoi {
namespace {

class TowerMethod final : public Method {
public:
    TowerMethod(Traffic traffic, int discs, int from, int to)
        : traffic_(traffic), root_(call(discs, from, to)) {}

    std::string_view listing() const override {
        return traffic_ == Traffic::Free ? "classic" : "restricted";
    }
    Call root() const override { return root_; }

    std::vector<Step> expand(const Call& self) const override {
        if (self.from == self.to || (self.last == 0 && traffic_ == Traffic::Free))
            return {};
        if (traffic_ != Traffic::Free)
            return unlessNoneLeft(self, self.last == 0 ? std::vector<Step>() : restricted(self));
        if (self.last == 1)
            return {{Move{1, self.from, self.to}, "base", Purpose::Base}};
        return straight(self, {Reckoning{false}, "one", Purpose::OnlyOne});
    }

    bool carryOut(const Call& self, Position& position) const override {
        position.putAll(1, self.last, self.to);
        return true;
    }

private:
    std::vector<Step> straight(const Call& self, const Step& test) const {
        const int n = self.last;
        const int spare = thirdPeg(self.from, self.to);
        return {test,
                {call(n - 1, self.from, spare), "clear", Purpose::Clear},
                {Move{n, self.from, self.to}, "move", n == 1 ? Purpose::Base : Purpose::Freed},
                {call(n - 1, spare, self.to), "rebuild", Purpose::Rebuild}};
    }

    std::vector<Step> restricted(const Call& self) const {
        const int n = self.last;
        const int source = self.from;
        const int target = self.to;
        const int spare = thirdPeg(source, target);
        const bool allowed = allowsHop(traffic_, source, target);
        const Step test{Reckoning{allowed}, "allowed", Purpose::Straight};
        if (allowed)
            return straight(self, test);
        return {test,
                {call(n - 1, source, target), "clear-first-hop", Purpose::Clear},
                {Move{n, source, spare}, "first-hop", Purpose::StopOver},
                {call(n - 1, target, source), "clear-second-hop", Purpose::Clear},
                {Move{n, spare, target}, "second-hop", n == 1 ? Purpose::Base : Purpose::Freed},
                {call(n - 1, source, target), "rebuild-after-hops", Purpose::Rebuild}};
    }

    Call call(int discs, int from, int to) const {
        const Routine routine = traffic_ == Traffic::Free ? Routine::Hanoi : Routine::Restricted;
        return threePegCall(routine, discs, from, to);
    }

    Traffic traffic_;
    Call root_;
};

// Free moves between a position's discs 1 to n and one tower on a peg, in either direction.
Count freeMovesToTower(const Position& position, int discs, int peg) {
    std::uint64_t moves = 0;
    for (int disc = discs; disc >= 1; --disc) {
        if (position.placeOf(disc) != peg) {
            moves += bitOf(disc);
            peg = thirdPeg(position.placeOf(disc), peg);
        }
    }
    return Count::fromBits(moves);
}

// The largest misplaced disc goes directly or by the third peg. Before each of its hops the
// smaller discs stand as one tower on the peg that the hop does not touch.
class ArrangeMethod final : public Method {
public:
    ArrangeMethod(Traffic traffic, const Position& start, const Position& goal)
        : traffic_(traffic), start_(start), goal_(goal) {}

    std::string_view listing() const override { return "arrange"; }
    Call root() const override {
        Call root = call(start_.pieceCount(), kScattered, goal_.commonPlace().value_or(kScattered));
        root.forGoal = !goal_.commonPlace();
        return root;
    }

    std::vector<Step> expand(const Call& self) const override {
        const int n = self.last;
        if (n == 0)
            return unlessNoneLeft(self, {});
        const int source = pegOf(n, self.from, start_);
        const int target = pegOf(n, self.to, goal_);
        std::vector<Step> steps;
        int smaller = self.from;
        const auto hop = [&](int from, int to, Purpose purpose) {
            steps.push_back({Reckoning{true}, "loop", Purpose::UnderWay});
            steps.push_back({Reckoning{}, "hop", Purpose::NextHop});
            steps.push_back({call(n - 1, smaller, thirdPeg(from, to)), "clear", Purpose::Clear});
            steps.push_back({Move{n, from, to}, "move", purpose});
            smaller = thirdPeg(from, to);
        };
        const Purpose arrival = n == 1 ? Purpose::Base : Purpose::Freed;
        if (goesDirectly(self, source, target)) {
            hop(source, target, arrival);
        } else {
            hop(source, thirdPeg(source, target), Purpose::StopOver);
            hop(thirdPeg(source, target), target, arrival);
        }
        steps.push_back({Reckoning{false}, "loop", Purpose::UnderWay});
        Call rest = call(n - 1, smaller, self.to);
        rest.forGoal = self.forGoal;
        steps.push_back(
            {rest, "settle", self.to == kScattered ? Purpose::Settle : Purpose::Rebuild});
        return unlessNoneLeft(self, std::move(steps));
    }

    bool carryOut(const Call& self, Position& position) const override {
        for (int disc = 1; disc <= self.last; ++disc)
            position.put(disc, pegOf(disc, self.to, goal_));
        return true;
    }

private:
    static int pegOf(int disc, int tower, const Position& scattered) {
        return tower == kScattered ? scattered.placeOf(disc) : tower;
    }

    // Leaves out the largest discs that are in place, and names a tower where the rest form one.
    Call call(int discs, int from, int to) const {
        while (discs > 0 && pegOf(discs, from, start_) == pegOf(discs, to, goal_))
            --discs;
        if (discs == 0)
            return threePegCall(Routine::Arrange, 0, kScattered, to);
        if (from == kScattered)
            from = start_.commonPlace(discs).value_or(kScattered);
        if (to == kScattered)
            to = goal_.commonPlace(discs).value_or(kScattered);
        return threePegCall(Routine::Arrange, discs, from, to);
    }

    bool goesDirectly(const Call& self, int source, int target) const {
        // A restricted rule leaves one route, and to or from a whole tower the direct one wins.
        if (traffic_ != Traffic::Free || self.from != kScattered || self.to != kScattered)
            return allowsHop(traffic_, source, target);
        const int smaller = self.last - 1;
        const int spare = thirdPeg(source, target);
        const Count direct =
            freeMovesToTower(start_, smaller, spare) + 1 + freeMovesToTower(goal_, smaller, spare);
        const Count byThird = freeMovesToTower(start_, smaller, target) + 2 +
                              towerMoves(traffic_, smaller, target, source) +
                              freeMovesToTower(goal_, smaller, source);
        return direct <= byThird;
    }

    Traffic traffic_;
    Position start_;
    Position goal_;
};

} // namespace

MethodPtr towerMethod(Traffic traffic, int discs, int from, int to) {
    return std::make_shared<TowerMethod>(traffic, discs, from, to);
}

Count towerMoves(Traffic traffic, int discs, int from, int to) {
    if (from == to)
        return 0;
    const bool oneHop = allowsHop(traffic, from, to);
    if (traffic == Traffic::Free)
        return Count::power(2, discs) - 1;
    if (traffic == Traffic::Adjacent)
        return (Count::power(3, discs) - 1) / (oneHop ? 2 : 1);
    Count oneStep;
    Count twoSteps;
    for (int disc = 1; disc <= discs; ++disc) {
        Count nextOneStep = twoSteps * 2 + 1;
        twoSteps = nextOneStep + oneStep + 1;
        oneStep = std::move(nextOneStep);
    }
    return oneHop ? oneStep : twoSteps;
}

MethodPtr arrangeMethod(Traffic traffic, const Position& start, const Position& goal) {
    return std::make_shared<ArrangeMethod>(traffic, start, goal);
}

} // namespace hanoi
