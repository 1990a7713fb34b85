// The Frame-Stewart method. Usage: frame-stewart PEGS N SOURCE TARGET [FIRST_SPLIT]
#include <cstdio>
#include <cstdlib>

// A set of pegs, with one bit for each.
struct Pegs {
  unsigned bits = 0;
  bool has(char peg) const {
    return (bits >> (peg - 'A') & 1) != 0;
  }
  Pegs operator+(char peg) const {
    return {bits | 1U << (peg - 'A')};
  }
};

struct Choice {
  char park;
  Pegs rest;
};

int splits[65][9]; // How many to park, by discs and pegs.

void findSplits() {
  double fewest[65][9] = {};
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
  for (char peg = 'A'; peg <= 'H'; ++peg) pegs += spares.has(peg) ? 1 : 0;
  return first - 1 + splits[last - first + 1][pegs];
}

Choice pick_one(Pegs spares) {
  char peg = 'A';
  while (!spares.has(peg)) ++peg;
  return {peg, {spares.bits & ~(Pegs() + peg).bits}};
}

void move(int disc, char source, char target) {
  std::printf("%d %c %c\n", disc, source, target);
}

// @show
void solve(int first, int last, // @solve
           char source, Pegs spares, char target) { // @solve
  if (first == last) return move(first, source, target); // @base
  int k = best_split(first, last, spares);
  auto [park, rest] = pick_one(spares);
  solve(first, k, source, rest + target, park); // @clear
  solve(k + 1, last, source, rest, target); // @carry
  solve(first, k, park, rest + source, target); // @rebuild
}
// @hide

int main(int argc, char* argv[]) {
  if (argc < 5) return std::fputs("Usage: frame-stewart PEGS N SOURCE TARGET [FIRST_SPLIT]\n", stderr), 2;
  const int pegs = std::atoi(argv[1]), n = std::atoi(argv[2]);
  const char source = *argv[3], target = *argv[4];
  findSplits();
  if (argc > 5) splits[n][pegs] = std::atoi(argv[5]);
  const Pegs spares{((1U << pegs) - 1) & ~(Pegs() + source + target).bits};
  if (n > 0 && source != target) solve(1, n, source, spares, target);
}
