"""A double tower whose twins are interchangeable. Usage: silver.py PAIRS SOURCE TARGET"""
import sys


def move_top(source, target):
    piles[target].append(piles[source].pop())
    print(piles[target][-1], source, target)


# @show
def one_pass(n, source, spare, target):  # @one_pass
    if n == 0: return  # @none
    one_pass(n - 1, source, target, spare)  # @clear
    move_top(source, target)  # @upper
    move_top(source, target)  # @lower
    one_pass(n - 1, spare, source, target)  # @rebuild
# @hide


n, source, target = int(sys.argv[1]), sys.argv[2], sys.argv[3]
piles = {"A": [], "B": [], "C": [], source: list(range(2 * n, 0, -1))}
if source != target:
    one_pass(n, source, (set("ABC") - {source, target}).pop(), target)
