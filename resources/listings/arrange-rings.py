"""The shortest way between two positions of the rings.
Usage: arrange-rings.py START GOAL, each a 0 or 1 for every ring, ring 1 first"""
import sys


def read(bits):
    """The set of the rings that are on."""
    return {ring for ring, bit in enumerate(bits, 1) if bit == "1"}


def differs(ring, goal):
    return (ring in now) != (ring in goal)


def only(ring):
    return {ring}


def flip(*rings):
    print(("-" if rings[0] in now else "+") + "&".join(map(str, rings)))
    now.symmetric_difference_update(rings)


# @show
def arrange(n, goal):  # @arrange
    if n == 0: return
    if differs(n, goal):
        arrange(n - 1, only(n - 1))  # @unlock
        flip(n)  # @move
    arrange(n - 1, goal)  # @settle
# @hide


now = read(sys.argv[1])
arrange(len(sys.argv[1]), read(sys.argv[2]))
