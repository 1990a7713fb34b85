// Four pegs, two discs at a time. Usage: two-aside N SOURCE TARGET
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  char first, second;
} Pegs;

Pegs both(char one, char other) {
  const Pegs pegs = {one < other ? one : other, one < other ? other : one};
  return pegs;
}

void move(int disc, char source, char target) {
  printf("%d %c %c\n", disc, source, target);
}

// clang-format off
// @show
void two_aside(int n, char source, // @two_aside
               Pegs spares, char target) { // @two_aside
  if (n == 0) return; // @none
  if (n == 1) { move(1, source, target); return; } // @one @base
  char park = spares.first, other = spares.second; // @park
  two_aside(n - 2, source, both(other, target), park); // @clear
  move(n - 1, source, other); // @aside
  move(n, source, target); // @move
  move(n - 1, other, target); // @back
  two_aside(n - 2, park, both(other, source), target); // @rebuild
}
// @hide
// clang-format on

int main(int argc, char* argv[]) {
  if (argc != 4) return fputs("Usage: two-aside N SOURCE TARGET\n", stderr), 2;
  const char source = *argv[2], target = *argv[3];
  Pegs spares = {0, 0};
  for (char peg = 'A'; peg <= 'D'; ++peg)
    if (peg != source && peg != target) spares = both(spares.second, peg);
  if (source != target) two_aside(atoi(argv[1]), source, spares, target);
}
