"""A shortest way from a position like 3/2/1/ to one tower, by a table of all distances.
Usage: follow-table.py DISCS_OF_EACH_SIZE START TARGET"""
import sys


def size(disc):
    return (disc - 1) // int(sys.argv[1])


def legal_moves(piles):
    return [(source, target) for source, pile in enumerate(piles) if pile
            for target, other in enumerate(piles)
            if target != source and (not other or size(pile[-1]) <= size(other[-1]))]


def after(piles, step):
    (source, target), piles = step, list(piles)
    piles[source], piles[target] = piles[source][:-1], piles[target] + piles[source][-1:]
    return tuple(piles)


def distance(piles):
    return table[piles]


def step_nearer(piles):
    return next(step for step in legal_moves(piles) if table[after(piles, step)] < table[piles])


def move(step):
    global now
    print(now[step[0]][-1], chr(ord("A") + step[0]), chr(ord("A") + step[1]))
    now = after(now, step)


# @show
def follow():  # @follow
    while distance(now) > 0:  # @loop
        move(step_nearer(now))  # @move
# @hide


now = tuple(tuple(int(disc) for disc in pile.split(",") if disc) for pile in sys.argv[2].split("/"))
tower = tuple(range(sum(map(len, now)), 0, -1))
goal = tuple(tower if peg == ord(sys.argv[3]) - ord("A") else () for peg in range(len(now)))
table, queue = {goal: 0}, [goal]
for piles in queue:  # A breadth-first search out from the goal.
    for step in legal_moves(piles):
        if (found := after(piles, step)) not in table:
            table[found] = table[piles] + 1
            queue.append(found)
follow()
