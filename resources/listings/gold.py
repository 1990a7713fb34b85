"""A double tower whose pairs must end in order. Usage: gold.py PAIRS SOURCE TARGET"""
import sys


def move(disc, source, target):
    print(disc, source, target)


# @show
def gold(n, source, spare, target):  # @gold
    one_pass(n - 1, source, spare, target, False)  # @phase-1
    move(2*n - 1, source, spare)  # @phase-2
    one_pass(n - 1, target, source, spare, True)  # @phase-3
    move(2*n, source, target)  # @phase-4
    one_pass(n - 1, spare, target, source, False)  # @phase-5
    move(2*n - 1, spare, target)  # @phase-6
    one_pass(n - 1, source, spare, target, True)  # @phase-7


def one_pass(n, source, spare, target, swapped):  # @one_pass
    if n == 0: return  # @none
    one_pass(n - 1, source, target, spare, False)  # @clear
    move(2*n if swapped else 2*n - 1, source, target)  # @upper
    move(2*n - 1 if swapped else 2*n, source, target)  # @lower
    one_pass(n - 1, spare, source, target, True)  # @rebuild
# @hide


n, source, target = int(sys.argv[1]), sys.argv[2], sys.argv[3]
if n > 0 and source != target:
    gold(n, source, (set("ABC") - {source, target}).pop(), target)
