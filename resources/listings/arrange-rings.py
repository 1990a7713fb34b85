"""The shortest way between two positions of the rings.
Usage: arrange-rings.py START GOAL, each a 0 or 1 for every ring, ring 1 first"""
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


def flip(*rings):
    print(("-" if rings[0] in now else "+") + "&".join(map(str, rings)))
    now.symmetric_difference_update(rings)


# @show
def arrange(n, goal):  # @arrange
    if n == 0: return  # @none
    key = only(n - 1)  # @key
    arrange(wrong(n - 1, key), key)  # @unlock
    flip(n)  # @move
    arrange(wrong(n - 1, goal), goal)  # @settle
# @hide


now = read(sys.argv[1])
wanted = read(sys.argv[2])
arrange(wrong(len(sys.argv[1]), wanted), wanted)
