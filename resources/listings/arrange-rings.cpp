// The shortest way between two positions of the rings.
// Usage: arrange-rings START GOAL, each a 0 or 1 for every ring, ring 1 first
#include <cstdio>
#include <cstring>

using Rings = unsigned long long; // One bit for each ring that is on.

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

void flip(int ring) {
  now ^= only(ring);
  std::printf("%c%d\n", isOn(ring, now) ? '+' : '-', ring);
}

// @show
void arrange(int n, Rings goal) { // @arrange
  if (n == 0) return;
  if (differs(n, goal)) {
    arrange(n - 1, only(n - 1)); // @unlock
    flip(n); // @move
  }
  arrange(n - 1, goal); // @settle
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 3 || std::strlen(argv[1]) != std::strlen(argv[2]))
    return std::fputs("Usage: arrange-rings START GOAL\n", stderr), 2;
  const int n = int(std::strlen(argv[1]));
  Rings goal = 0;
  for (int ring = 1; ring <= n; ++ring) {
    if (argv[1][ring - 1] == '1') now |= only(ring);
    if (argv[2][ring - 1] == '1') goal |= only(ring);
  }
  arrange(n, goal);
}
