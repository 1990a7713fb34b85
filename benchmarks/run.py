#!/usr/bin/env python3
"""Measures the speed and memory goals side by side in one run. Usage: run.py BUILD_FOLDER"""
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections import namedtuple
from contextlib import contextmanager
from pathlib import Path

from check import sentences

BUILD = Path(sys.argv[1]).resolve()
CLI = BUILD / "bin/hanoilab-cli"
WINDOW, EMPTY, TEXTBOOK = (BUILD / "bench-bin" / f"bench_{name}"
                           for name in ("window", "empty_window", "textbook"))
Run = namedtuple("Run", "figure second seconds megabytes")
# Each is a size, and a scale factor.
SCREENS = {"1920×1080": ("1920x1080", "1"), "3840×2160": ("3840x2160", "1"), "3840×2160 at 1.5": ("3840x2160", "1.5")}
PUZZLES = (("classic", 5), ("classic", 7), ("classic", 10), ("classic", 64), ("double-ordered", 6), ("rings", 9))
SCENES = {
    **{f"{puzzle} {size}": ("frames", puzzle, size) for puzzle, size in PUZZLES},
    **{f"classic {size}, with the map open": ("frames", "classic", size, "map") for size in (6, 64)},
    "classic 5, just won": ("won", "classic", 5),
}
SAMPLES = Path(__file__).resolve().parent.parent / "tests/program/samples"
PLAIN_CPP = "g++ -w -g -O0 %s && ./a.out || true"
# Each is a sample, a piece of its text with what replaces that, its plain run, and the goal.
PROGRAMS = (("C++ with `<iostream>` / a plain compile and run", "streams.cpp",
             (b"<bits/stdc++.h>", b"<iostream>"), PLAIN_CPP, 3),
            ("C++ with `<cstdio>` / a plain compile and run", "letters-from-input.cpp",
             (b"f(n, a, b, c);", b"f(n, 'A', 'C', 'B');"), PLAIN_CPP, 3),
            ("C / a plain compile and run", "helper-gbk.c", (b"", b""),
             "gcc -w -g -O0 -Dscanf_s=scanf %s && ./a.out || true", None),
            ("Python / a plain run", "prompt.py", (b"", b""), "exec python3 %s", 5))


@contextmanager
def screen(name):
    """What is run meanwhile has a virtual screen of this kind, and a window that fills it."""
    size, factor = SCREENS[name]
    with subprocess.Popen(["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", size + "x24"],
                          stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        os.environ.update(DISPLAY=":" + server.stdout.readline().strip(), QT_QPA_PLATFORM="xcb", QT_SCALE_FACTOR=factor)
        try:
            yield
        finally:
            server.terminate()


def run(*command, prints_figure=True):
    """The time runs to the figure, where the program prints one, and else to its end."""
    began = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command],
                               stdout=subprocess.PIPE if prints_figure else subprocess.DEVNULL)
    figures = map(float, process.stdout.readline().split()) if prints_figure else (None, None)
    printed = time.perf_counter()
    _, status, usage = os.wait4(process.pid, 0)
    if status != 0:
        sys.exit(f"{command} failed")
    ended = printed if prints_figure else time.perf_counter()
    return Run(*figures, ended - began, usage.ru_maxrss / 1024)


def typical(*commands, rounds, **options):
    """The median seconds of each. They take turns, so that a slow spell falls on all alike."""
    turns = [[run(*command, **options).seconds for command in commands] for _ in range(rounds)]
    return [statistics.median(times) for times in zip(*turns)]


def slow_frames(*commands):
    """For each, the medians of its two figures over five turns."""
    turns = [[run(*command) for command in commands] for _ in range(5)]
    return [(statistics.median(each.figure for each in runs), statistics.median(each.second for each in runs))
            for runs in zip(*turns)]


def row(name, measured, base, unit, goal):
    verdict = "none |" if goal is None else f"≤ {goal} | " + ("met" if measured <= goal * base else "**not met**")
    print(f"| {name} | {measured:.3g} / {base:.3g} {unit} | {measured / base:.2f} | {verdict} |", flush=True)


def window_goals():
    large, small = (run(WINDOW, "seek", "classic", discs) for discs in (64, 8))
    row("Go to a move of 64 discs / one frame", large.figure, 1000 / 60, "ms", 1)
    row("Go to a move: 64 discs / 8", large.figure, small.figure, "ms", 16)
    row("Memory: 64 discs / 3", large.megabytes, run(WINDOW, "seek", "classic", 3).megabytes, "MB", 1.25)
    late, early = (run(WINDOW, "moves", "classic", 20, moves) for moves in (100_000, 10_000))
    row("Memory after 100,000 moves / 10,000", late.megabytes, early.megabytes, "MB", 1.05)
    idle = run(WINDOW, "idle", "classic", 5).figure
    print(f"| Frames drawn in 3 idle seconds | {idle:.0f} | | 0 | {'met' if idle == 0 else '**not met**'} |")
    empty, home, watch = typical((EMPTY, "start"), (WINDOW, "home", "classic", 5), (WINDOW, "start", "classic", 5),
                                 rounds=31)
    for name, seconds in (("the first screen", home), ("Watch", watch)):
        row(f"First frame of {name} / an empty window", seconds * 1000, empty * 1000, "ms", 2)
    with tempfile.NamedTemporaryFile("w", suffix=".txt") as moves:
        moves.writelines(sentences(20, "A", "B", "C"))
        moves.flush()
        doings = ("check", "scroll")
        (empty, _), *lists = slow_frames((EMPTY, "frames"),
                                         *((WINDOW, doing, "classic", 20, moves.name) for doing in doings))
        for doing, (between, _) in zip(doings, lists):
            row(f"99th-percentile frame, {doing}ing 1,048,575 lines / an empty window", between, empty, "ms", 1.5)


def program_goals():
    with tempfile.TemporaryDirectory() as folder:
        def seconds(script):
            began = time.perf_counter()
            subprocess.run(script, shell=True, cwd=folder, input=b"3\n", capture_output=True, check=True)
            return time.perf_counter() - began

        for name, file, change, plainly, goal in PROGRAMS:
            source = (SAMPLES / f"{file}.txt").read_bytes()
            Path(folder, file).write_bytes(source.replace(*change))
            turns = [(run(WINDOW, "run", "classic", 3, f"{folder}/{file}").figure, seconds(plainly % file) * 1000)
                     for _ in range(9)]
            row(f"Run to first step, {name}", *map(statistics.median, zip(*turns)), "ms", goal)


def frame_goals():
    print("\n| Screen | Playing | Between frames / empty | Ratio | Goal ≤ 1.25 | To make a frame / empty |\n" + "|---" * 6 + "|")
    for name in SCREENS:
        with screen(name):
            empty, *played = slow_frames((EMPTY, "frames"), *((WINDOW, *scene) for scene in SCENES.values()))
        for playing, (between, making) in zip(SCENES, played):
            ratio = between / empty[0]
            print(f"| {name} | {playing} | {between:.1f} / {empty[0]:.1f} ms | {ratio:.2f} | "
                  f"{'met' if ratio <= 1.25 else '**not met**'} | {making:.1f} / {empty[1]:.1f} ms |", flush=True)


def command_line_goals():
    def solve(discs):
        return CLI, "solve", "-n", discs, "--format", "short"

    row("`solve -n 22 --format short` / C with printf",
        *typical(solve(22), (TEXTBOOK, 22), rounds=7, prints_figure=False), "s", 1)
    large, small = (run(*solve(discs), prints_figure=False) for discs in (22, 3))
    row("Memory of `solve`: 22 discs / 3", large.megabytes, small.megabytes, "MB", 1.05)
    for name, flags in (("gold, 6 pairs", "double-ordered -n 6"), ("12 discs on 4 pegs", "multi-peg -n 12"),
                        ("10 discs on 8 pegs", "multi-peg -n 10 --pegs 8")):
        table = run(CLI, "hint", "--puzzle", *flags.split(), prints_figure=False)
        row(f"Table for {name} / its allowance", table.seconds, 3, "s", 1)
        row("… and its memory", table.megabytes, 300, "MB", 1)


if __name__ == "__main__":
    print("| Measure | Figures | Ratio | Goal | |\n|---|---|---|---|---|")
    with screen("1920×1080"):
        window_goals()
        program_goals()
    command_line_goals()
    frame_goals()
