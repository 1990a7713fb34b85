"""The shortest way between two positions of the rings, with rings 1 and 2 moving as one.
Usage: arrange-rings-paired.py START GOAL, each a 0 or 1 for every ring, ring 1 first"""
import sys


def read(bits):
    """The set of the rings that are on."""
    return {ring for ring, bit in enumerate(bits, 1) if bit == "1"}


def differs(ring, goal):
    return (ring in now) != (ring in goal)


def only(ring):
    return {ring}


def pair_helps(goal):
    """Ring 2 must move, and ring 1 is off at whichever end has ring 2 off."""
    return differs(2, goal) and 1 not in (goal if 2 in now else now)


def like(ring):
    return {1} if ring in now else set()


def flip(*rings):
    print(("-" if rings[0] in now else "+") + "&".join(map(str, rings)))
    now.symmetric_difference_update(rings)


# @show
def arrange(n, goal):  # @arrange
    if n == 0: return
    if n == 2 and pair_helps(goal):
        arrange(1, like(2))  # @align
        flip(1, 2)  # @pair
    if differs(n, goal):
        arrange(n - 1, only(n - 1))  # @unlock
        flip(n)  # @move
    arrange(n - 1, goal)  # @settle
# @hide


now = read(sys.argv[1])
arrange(len(sys.argv[1]), read(sys.argv[2]))
