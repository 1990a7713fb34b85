// The shortest way between two positions of the rings, with rings 1 and 2 moving as one.
// Usage: arrange-rings-paired START GOAL, each a 0 or 1 for every ring, ring 1 first
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef unsigned long long Rings; // One bit for each ring that is on.

Rings now;

Rings only(int ring) {
  return ring == 0 ? 0 : 1ULL << (ring - 1);
}

bool isOn(int ring, Rings rings) {
  return (rings & only(ring)) != 0;
}

bool differs(int ring, Rings goal) {
  return isOn(ring, now ^ goal);
}

// The last of rings 1 to n that differs from the goal, or 0.
int wrong(int n, Rings goal) {
  while (n > 0 && !differs(n, goal)) --n;
  return n;
}

void flip(int ring) {
  now ^= only(ring);
  printf("%c%d\n", isOn(ring, now) ? '+' : '-', ring);
}

void flip_both(int ring, int other) {
  now ^= only(ring) | only(other);
  printf("%c%d&%d\n", isOn(ring, now) ? '+' : '-', ring, other);
}

// Ring 2 must move, and ring 1 is off at whichever end has ring 2 off.
bool pair_helps(Rings goal) {
  return differs(2, goal) && !isOn(1, isOn(2, now) ? goal : now);
}

Rings like(int ring) {
  return isOn(ring, now) ? only(1) : 0;
}

// @show
void arrange(int n, Rings goal) { // @arrange
  if (n == 0) return; // @none
  if (n == 2 && pair_helps(goal)) { // @together
    arrange(wrong(1, like(2)), like(2)); // @align
    flip_both(1, 2); // @pair
  } else {
    Rings key = only(n - 1); // @key
    arrange(wrong(n - 1, key), key); // @unlock
    flip(n); // @move
  }
  arrange(wrong(n - 1, goal), goal); // @settle
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 3 || strlen(argv[1]) != strlen(argv[2]))
    return fputs("Usage: arrange-rings-paired START GOAL\n", stderr), 2;
  const int n = (int)(strlen(argv[1]));
  Rings goal = 0;
  for (int ring = 1; ring <= n; ++ring) {
    if (argv[1][ring - 1] == '1') now |= only(ring);
    if (argv[2][ring - 1] == '1') goal |= only(ring);
  }
  arrange(wrong(n, goal), goal);
}
