#!/usr/bin/env python3
"""Times `hanoilab-cli check` on a million sentences against a script that knows their format.

Usage: benchmarks/check.py PATH/TO/hanoilab-cli   (an optimised build; needs a Unix for wait4)
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

DISCS = 20
REPEATS = 3
MEMORY_GOAL_MB = 300
GROWTH_GOAL = 1.5

SCRIPT = """
import sys
n = int(sys.argv[2])
pegs = {"A": list(range(n, 0, -1)), "B": [], "C": []}
moves = 0
for line in open(sys.argv[1]):
    _, _, disc, _, source, _, target = line.split()
    top = pegs[source].pop()
    onto = pegs[target]
    if top != int(disc) or (onto and onto[-1] < top):
        sys.exit(1)
    onto.append(top)
    moves += 1
sys.exit(len(pegs["C"]) != n or moves != 2**n - 1)
"""


def sentences(discs: int, source: str, spare: str, target: str) -> Iterator[str]:
    if discs > 0:
        yield from sentences(discs - 1, source, target, spare)
        yield f"Move disk {discs} from {source} to {target}\n"
        yield from sentences(discs - 1, spare, source, target)


def measure(command: list[str]) -> tuple[float, float]:
    """The least CPU seconds and the most megabytes of a command that must succeed."""
    seconds, peak = [], 0
    for _ in range(REPEATS):
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
        if status != 0:
            sys.exit(f"{command[0]} did not find the list optimal")
        seconds.append(usage.ru_utime + usage.ru_stime)
        peak = max(peak, usage.ru_maxrss)
    return min(seconds), peak / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> int:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as folder:
        short, long = Path(folder, "short.txt"), Path(folder, "long.txt")
        for path, discs in ((short, DISCS - 2), (long, DISCS)):
            with path.open("w") as file:
                file.writelines(sentences(discs, "A", "B", "C"))
        quarter, _ = measure([sys.argv[1], "check", str(short)])
        whole, memory = measure([sys.argv[1], "check", str(long)])
        script, _ = measure([sys.executable, "-c", SCRIPT, str(long), str(DISCS)])

    rows = [
        (f"time of {2**DISCS - 1:,} sentences / the script's", whole / script, 1),
        ("time per line / that of a list a quarter as long", whole / quarter / 4, GROWTH_GOAL),
        ("peak memory in MB", memory, MEMORY_GOAL_MB),
    ]
    for name, value, goal in rows:
        print(f"{name:52}{value:8.2f}  goal < {goal:<4} {'met' if value < goal else 'MISSED'}")
    return 0 if all(value < goal for _, value, goal in rows) else 1


if __name__ == "__main__":
    sys.exit(main())
