"""All rings off, or all on. Usage: rings.py N off|on"""
import sys


def take_off(*rings):
    print("-" + "&".join(map(str, rings)))


def put_on(*rings):
    print("+" + "&".join(map(str, rings)))


# @show
def off(n):  # @off
    if n < 1: return  # @off-none
    off(n - 2)  # @off-unlock
    take_off(n)  # @off-move
    on(n - 2)  # @off-restore
    off(n - 1)  # @off-rest


def on(n):  # @on
    if n < 1: return  # @on-none
    on(n - 1)  # @on-prepare
    off(n - 2)  # @on-unlock
    put_on(n)  # @on-move
    on(n - 2)  # @on-rest
# @hide


(on if sys.argv[2] == "on" else off)(int(sys.argv[1]))
