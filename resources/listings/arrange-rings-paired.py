"""The shortest way between two positions of the rings, with rings 1 and 2 moving as one.
Usage: arrange-rings-paired.py START GOAL, each a 0 or 1 for every ring, ring 1 first"""
import sys


def read(bits):
    """The set of the rings that are on."""
    return {ring for ring, bit in enumerate(bits, 1) if bit == "1"}


def differs(ring, goal):
    return (ring in now) != (ring in goal)


def wrong(n, goal):
    """The last of rings 1 to n that differs from the goal, or 0."""
    return next((ring for ring in range(n, 0, -1) if differs(ring, goal)), 0)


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


flip_both = flip


# @show
def arrange(n, goal):  # @arrange
    if n == 0: return  # @none
    if n == 2 and pair_helps(goal):  # @together
        arrange(wrong(1, like(2)), like(2))  # @align
        flip_both(1, 2)  # @pair
    else:
        key = only(n - 1)  # @key
        arrange(wrong(n - 1, key), key)  # @unlock
        flip(n)  # @move
    arrange(wrong(n - 1, goal), goal)  # @settle
# @hide


now = read(sys.argv[1])
wanted = read(sys.argv[2])
arrange(wrong(len(sys.argv[1]), wanted), wanted)
