// Four pegs, two discs at a time. Usage: two-aside N SOURCE TARGET
#include <cstdio>
#include <cstdlib>

struct Pegs {
  char one, other;
};

Pegs sorted(Pegs pegs) {
  return pegs.one < pegs.other ? pegs : Pegs{pegs.other, pegs.one};
}

void move(int disc, char source, char target) {
  std::printf("%d %c %c\n", disc, source, target);
}

// @show
void two_aside(int n, char source, // @two_aside
               Pegs spares, char target) { // @two_aside
  if (n == 0) return;
  if (n == 1) return move(1, source, target); // @base
  auto [park, other] = sorted(spares);
  two_aside(n - 2, source, {other, target}, park); // @clear
  move(n - 1, source, other); // @aside
  move(n, source, target); // @move
  move(n - 1, other, target); // @back
  two_aside(n - 2, park, {other, source}, target); // @rebuild
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 4) return std::fputs("Usage: two-aside N SOURCE TARGET\n", stderr), 2;
  const char source = *argv[2], target = *argv[3];
  Pegs spares{};
  for (char peg = 'A'; peg <= 'D'; ++peg)
    if (peg != source && peg != target) spares = {spares.other, peg};
  if (source != target) two_aside(std::atoi(argv[1]), source, spares, target);
}
