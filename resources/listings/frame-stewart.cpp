// The Frame-Stewart method. Usage: frame-stewart PEGS N SOURCE TARGET [FIRST_SPLIT]
#include <stdio.h>
#include <stdlib.h>

typedef unsigned Pegs; // One bit for each peg.

Pegs with(Pegs pegs, char peg) {
  return pegs | 1U << (peg - 'A');
}

Pegs without(Pegs pegs, char peg) {
  return pegs & ~with(0, peg);
}

char first_of(Pegs pegs) {
  char peg = 'A';
  while (with(pegs, peg) != pegs) ++peg;
  return peg;
}

int splits[65][9]; // How many to park, by discs and pegs.

void findSplits(void) {
  double fewest[65][9] = {{0}};
  for (int pegs = 3; pegs <= 8; ++pegs) {
    fewest[1][pegs] = 1;
    for (int discs = 2; discs <= 64; ++discs) {
      for (int split = pegs == 3 ? discs - 1 : 1; split < discs; ++split) {
        const double moves = 2 * fewest[split][pegs] + (pegs == 3 ? 1 : fewest[discs - split][pegs - 1]);
        if (splits[discs][pegs] != 0 && moves >= fewest[discs][pegs]) continue;
        fewest[discs][pegs] = moves;
        splits[discs][pegs] = split;
      }
    }
  }
}

// The largest of the discs to park.
int best_split(int first, int last, Pegs spares) {
  int pegs = 2;
  for (char peg = 'A'; peg <= 'H'; ++peg) pegs += with(spares, peg) == spares ? 1 : 0;
  return first - 1 + splits[last - first + 1][pegs];
}

void move(int disc, char source, char target) {
  printf("%d %c %c\n", disc, source, target);
}

// @show
void solve(int first, int last, // @solve
           char source, Pegs spares, char target) { // @solve
  if (first == last) { // @one
    move(first, source, target); // @base
    return; // @base
  }
  int k = best_split(first, last, spares); // @split
  char park = first_of(spares); // @park
  Pegs rest = without(spares, park); // @park
  solve(first, k, source, with(rest, target), park); // @clear
  solve(k + 1, last, source, rest, target); // @carry
  solve(first, k, park, with(rest, source), target); // @rebuild
}
// @hide

int main(int argc, char* argv[]) {
  if (argc < 5) return fputs("Usage: frame-stewart PEGS N SOURCE TARGET [FIRST_SPLIT]\n", stderr), 2;
  const int pegs = atoi(argv[1]), n = atoi(argv[2]);
  const char source = *argv[3], target = *argv[4];
  findSplits();
  if (argc > 5) splits[n][pegs] = atoi(argv[5]);
  const Pegs spares = without(without((1U << pegs) - 1, source), target);
  if (n > 0 && source != target) solve(1, n, source, spares, target);
}
