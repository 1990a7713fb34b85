"""A shortest way from a position like 4,3/2/1 to one tower of interchangeable twins.
Usage: gather-pairs.py START TARGET"""
import sys
from collections import namedtuple

Hop = namedtuple("Hop", "source target aside")


def third(one, other):
    return (set("ABC") - {one, other}).pop()


def length(hops, n, target):
    """The moves in all if pair n makes these hops. The smaller pairs dodge each one."""
    stands = [third(*hop) for hop in hops] + [target]
    passes = sum(one != other for one, other in zip(stands, stands[1:]))
    return fewest[n - 1, stands[0]] + len(hops) + passes * (2 ** n - 2)


def route(n, target):
    """The hops of pair n. Only twins on two pegs, neither of them the target, have a choice."""
    left, right = [peg for peg in "ABC" for disc in piles[peg] if (disc + 1) // 2 == n]
    direct = [(peg, target) for peg in (left, right) if peg != target]
    if len(direct) < 2 or left == right:
        return direct
    joined = [(left, right), (right, target), (right, target)]
    return min(direct, direct[::-1], joined, key=lambda hops: length(hops, n, target))


def arrived(n, target):
    return not route(n, target)


def misplaced(n, target):
    """The largest of pairs 1 to n that has not arrived, or 0."""
    return next((pair for pair in range(n, 0, -1) if not arrived(pair, target)), 0)


def next_hop(n, target):
    source, peg = route(n, target)[0]
    return Hop(source, peg, third(source, peg))


def move_top(source, target):
    piles[target].append(piles[source].pop())
    print(piles[target][-1], source, target)


# @show
def gather(n, target):  # @gather
    if n == 0: return  # @none
    while not arrived(n, target):  # @loop
        hop = next_hop(n, target)  # @hop
        gather(misplaced(n - 1, hop.aside), hop.aside)  # @clear
        move_top(hop.source, hop.target)  # @move
    gather(misplaced(n - 1, target), target)  # @settle
# @hide


piles = {peg: [int(disc) for disc in pile.split(",") if disc]
         for peg, pile in zip("ABC", sys.argv[1].split("/"))}
pairs = sum(map(len, piles.values())) // 2
fewest = {(0, peg): 0 for peg in "ABC"}  # Moves to gather the start's first n pairs on a peg.
for n in range(1, pairs + 1):
    for peg in "ABC":
        fewest[n, peg] = length(route(n, peg), n, peg)
gather(misplaced(pairs, sys.argv[2]), sys.argv[2])
