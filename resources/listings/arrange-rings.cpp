// The shortest way between two positions of the rings.
// Usage: arrange-rings START GOAL, each a 0 or 1 for every ring, ring 1 first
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

// @show
void arrange(int n, Rings goal) { // @arrange
  if (n == 0) return; // @none
  Rings key = only(n - 1); // @key
  arrange(wrong(n - 1, key), key); // @unlock
  flip(n); // @move
  arrange(wrong(n - 1, goal), goal); // @settle
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 3 || strlen(argv[1]) != strlen(argv[2]))
    return fputs("Usage: arrange-rings START GOAL\n", stderr), 2;
  const int n = (int)(strlen(argv[1]));
  Rings goal = 0;
  for (int ring = 1; ring <= n; ++ring) {
    if (argv[1][ring - 1] == '1') now |= only(ring);
    if (argv[2][ring - 1] == '1') goal |= only(ring);
  }
  arrange(wrong(n, goal), goal);
}
