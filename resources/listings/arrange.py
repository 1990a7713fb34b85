"""A shortest way between two positions, written like 3,2/1/.
Usage: arrange.py classic|adjacent|cyclic START GOAL"""
import sys

HOPS = {"classic": "AB BA BC CB AC CA", "adjacent": "AB BA BC CB", "cyclic": "AB BC CA"}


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


def route(n, target):
    """The pegs that disc n visits. The target is one peg for all the discs, or the goal."""
    ends = goal if target is goal else dict.fromkeys(at, target)
    source, end = at[n], ends[n]
    if source == end:
        return []
    spare = third(source, end)
    direct = source + end in HOPS[rule].split()
    if rule == "classic":
        one_hop = moves_to_tower(at, n - 1, spare) + moves_to_tower(ends, n - 1, spare)
        two_hops = moves_to_tower(at, n - 1, end) + moves_to_tower(ends, n - 1, source)
        direct = one_hop <= two_hops + 2 ** (n - 1)
    return [end] if direct else [spare, end]


def move(disc, source, target):
    print(disc, source, target)
    at[disc] = target


# @show
def arrange(n, target):  # @arrange
    if n == 0: return
    for peg in route(n, target):
        arrange(n - 1, third(at[n], peg))  # @clear
        move(n, at[n], peg)  # @move
    arrange(n - 1, target)  # @settle
# @hide


rule, at, goal = sys.argv[1], read(sys.argv[2]), read(sys.argv[3])
arrange(len(at), goal)
