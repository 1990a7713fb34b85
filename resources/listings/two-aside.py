"""Four pegs, two discs at a time. Usage: two-aside.py N SOURCE TARGET"""
import sys


def move(disc, source, target):
    print(disc, source, target)


# @show
def two_aside(n, source, spares, target):  # @two_aside
    if n == 0: return  # @none
    if n == 1: return move(1, source, target)  # @one @base
    park, other = sorted(spares)  # @park
    two_aside(n - 2, source, {other, target}, park)  # @clear
    move(n - 1, source, other)  # @aside
    move(n, source, target)  # @move
    move(n - 1, other, target)  # @back
    two_aside(n - 2, park, {other, source}, target)  # @rebuild
# @hide


n, source, target = int(sys.argv[1]), sys.argv[2], sys.argv[3]
if source != target:
    two_aside(n, source, set("ABCD") - {source, target}, target)
