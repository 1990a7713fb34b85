"""The Tower of Hanoi. Usage: classic.py N SOURCE TARGET"""
import sys


def move(disc, source, target):
    print(disc, source, target)


# @show
def hanoi(n, source, spare, target):  # @hanoi
    if n == 1: return move(1, source, target)  # @one @base
    hanoi(n - 1, source, target, spare)  # @clear
    move(n, source, target)  # @move
    hanoi(n - 1, spare, source, target)  # @rebuild
# @hide


n, source, target = int(sys.argv[1]), sys.argv[2], sys.argv[3]
if n > 0 and source != target:
    hanoi(n, source, (set("ABC") - {source, target}).pop(), target)
