"""The Frame-Stewart method. Usage: frame-stewart.py PEGS N SOURCE TARGET [FIRST_SPLIT]"""
import sys
from functools import lru_cache


def moves_with(split, discs, pegs):
    return 2 * fewest(split, pegs) + fewest(discs - split, pegs - 1)


@lru_cache(maxsize=None)
def fewest(discs, pegs):
    if pegs == 3 or discs == 1:
        return 2 ** discs - 1
    return min(moves_with(split, discs, pegs) for split in range(1, discs))


def best_split(first, last, spares):
    """The largest of the discs to park."""
    discs, pegs = last - first + 1, len(spares) + 2
    if discs == n and len(sys.argv) > 5:
        return int(sys.argv[5])
    if pegs == 3:
        return last - 1
    return first - 1 + min(range(1, discs), key=lambda split: moves_with(split, discs, pegs))


def pick_one(spares):
    return min(spares), spares.replace(min(spares), "")


def move(disc, source, target):
    print(disc, source, target)


# @show
def solve(first, last, source, spares, target):  # @solve
    if first == last: return move(first, source, target)  # @one @base
    k = best_split(first, last, spares)  # @split
    park, rest = pick_one(spares)  # @park
    solve(first, k, source, rest + target, park)  # @clear
    solve(k + 1, last, source, rest, target)  # @carry
    solve(first, k, park, rest + source, target)  # @rebuild
# @hide


letters, n, source, target = "ABCDEFGH"[:int(sys.argv[1])], int(sys.argv[2]), *sys.argv[3:5]
if n > 0 and source != target:
    solve(1, n, source, letters.replace(source, "").replace(target, ""), target)
