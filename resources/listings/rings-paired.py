"""All rings off, or all on, with rings 1 and 2 moving as one. Usage: rings-paired.py N off|on"""
import sys


def take_off(*rings):
    print("-" + "&".join(map(str, rings)))


def put_on(*rings):
    print("+" + "&".join(map(str, rings)))


take_off_both, put_on_both = take_off, put_on


# @show
def off(n):  # @off
    if n < 1: return  # @off-none
    if n == 2: return take_off_both(1, 2)  # @off-two @off-pair
    off(n - 2)  # @off-unlock
    take_off(n)  # @off-move
    on(n - 2)  # @off-restore
    off(n - 1)  # @off-rest


def on(n):  # @on
    if n < 1: return  # @on-none
    if n == 2: return put_on_both(1, 2)  # @on-two @on-pair
    on(n - 1)  # @on-prepare
    off(n - 2)  # @on-unlock
    put_on(n)  # @on-move
    on(n - 2)  # @on-rest
# @hide


(on if sys.argv[2] == "on" else off)(int(sys.argv[1]))
