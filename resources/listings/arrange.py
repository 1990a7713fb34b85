"""A shortest way between two positions, written like 3,2/1/.
Usage: arrange.py classic|adjacent|cyclic START GOAL"""
import sys
from collections import namedtuple

HOPS = {"classic": "AB BA BC CB AC CA", "adjacent": "AB BA BC CB", "cyclic": "AB BC CA"}
Hop = namedtuple("Hop", "source target aside")


def read(position):
    """The peg of each disc."""
    piles = zip("ABC", position.split("/"))
    return {int(disc): peg for peg, pile in piles for disc in pile.split(",") if disc}


def third(one, other):
    return (set("ABC") - {one, other}).pop()


def moves_to_tower(pegs, n, peg):
    """Classic moves between discs 1 to n of a position and one tower on a peg."""
    if n == 0:
        return 0
    if pegs[n] == peg:
        return moves_to_tower(pegs, n - 1, peg)
    return 2 ** (n - 1) + moves_to_tower(pegs, n - 1, third(pegs[n], peg))


def wanted(target):
    """The peg for each disc. The target is one peg for them all, or the goal."""
    return goal if target is goal else dict.fromkeys(at, target)


def arrived(n, target):
    return at[n] == wanted(target)[n]


def misplaced(n, target):
    """The largest of discs 1 to n that has not arrived, or 0."""
    return next((disc for disc in range(n, 0, -1) if not arrived(disc, target)), 0)


def next_hop(n, target):
    ends = wanted(target)
    source, end = at[n], ends[n]
    spare = third(source, end)
    direct = source + end in HOPS[rule].split()
    if rule == "classic":
        one_hop = moves_to_tower(at, n - 1, spare) + moves_to_tower(ends, n - 1, spare)
        two_hops = moves_to_tower(at, n - 1, end) + moves_to_tower(ends, n - 1, source)
        direct = one_hop <= two_hops + 2 ** (n - 1)
    return Hop(source, end, spare) if direct else Hop(source, spare, end)


def move(disc, source, target):
    print(disc, source, target)
    at[disc] = target


# @show
def arrange(n, target):  # @arrange
    if n == 0: return  # @none
    while not arrived(n, target):  # @loop
        hop = next_hop(n, target)  # @hop
        arrange(misplaced(n - 1, hop.aside), hop.aside)  # @clear
        move(n, hop.source, hop.target)  # @move
    arrange(misplaced(n - 1, target), target)  # @settle
# @hide


rule, at, goal = sys.argv[1], read(sys.argv[2]), read(sys.argv[3])
whole = goal[1] if len(set(goal.values())) == 1 else goal
arrange(misplaced(len(at), whole), whole)
