"""A tower with some moves forbidden. Usage: restricted.py adjacent|cyclic N SOURCE TARGET"""
import sys

HOPS = {"adjacent": ["AB", "BA", "BC", "CB"], "cyclic": ["AB", "BC", "CA"]}


def allowed(source, target):
    return source + target in HOPS[rule]


def move(disc, source, target):
    print(disc, source, target)


# @show
def tower(n, source, spare, target):  # @tower
    if n == 0: return  # @none
    if allowed(source, target):  # @allowed
        tower(n - 1, source, target, spare)  # @clear
        move(n, source, target)  # @move
        tower(n - 1, spare, source, target)  # @rebuild
    else:
        tower(n - 1, source, spare, target)  # @clear-first-hop
        move(n, source, spare)  # @first-hop
        tower(n - 1, target, spare, source)  # @clear-second-hop
        move(n, spare, target)  # @second-hop
        tower(n - 1, source, spare, target)  # @rebuild-after-hops
# @hide


rule, n, source, target = sys.argv[1:]
if source != target:
    tower(int(n), source, (set("ABC") - {source, target}).pop(), target)
