// A shortest way from a position like 4,3/2/1 to one tower of interchangeable twins.
// Usage: gather-pairs START TARGET
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <vector>

struct Hop {
  char source, target;
};
using Route = std::vector<Hop>;

std::vector<int> piles[3];
char at[129]; // The peg of each disc.
double fewest[65][3]; // Moves to gather the start's first n pairs on each peg.

char third(char one, char other) {
  return char('A' + 'B' + 'C' - one - other);
}

// The moves in all if pair n makes these hops. The smaller pairs dodge each one.
double length(const Route& hops, int n, char target) {
  const double pass = std::pow(2, n) - 2;
  char stand = hops.empty() ? target : third(hops[0].source, hops[0].target);
  double moves = fewest[n - 1][stand - 'A'];
  for (const Hop hop : hops) {
    moves += third(hop.source, hop.target) == stand ? 1 : pass + 1;
    stand = third(hop.source, hop.target);
  }
  return stand == target ? moves : moves + pass;
}

// The hops of pair n. Only twins on two pegs, neither of them the target, have a choice.
Route route(int n, char target) {
  const int even = 2 * n;
  const char one = at[even - 1], other = at[even];
  const char left = one < other ? one : other, right = one < other ? other : one;
  Route best;
  for (const char peg : {left, right})
    if (peg != target) best.push_back({peg, target});
  if (best.size() < 2 || left == right) return best;
  for (const Route& hops : {Route{best[1], best[0]}, Route{{left, right}, best[1], best[1]}})
    if (length(hops, n, target) < length(best, n, target)) best = hops;
  return best;
}

void put(int disc, char peg) {
  piles[peg - 'A'].push_back(disc);
  at[disc] = peg;
}

void move_top(char source, char target) {
  const int disc = piles[source - 'A'].back();
  piles[source - 'A'].pop_back();
  put(disc, target);
  std::printf("%d %c %c\n", disc, source, target);
}

// @show
void gather(int n, char target) { // @gather
  if (n == 0) return;
  for (auto [source, peg] : route(n, target)) {
    gather(n - 1, third(source, peg)); // @clear
    move_top(source, peg); // @move
  }
  gather(n - 1, target); // @settle
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 3) return std::fputs("Usage: gather-pairs START TARGET\n", stderr), 2;
  int discs = 0;
  char pile = 'A';
  for (char* text = argv[1]; *text != 0;) {
    if (*text >= '1' && *text <= '9') {
      put(int(std::strtol(text, &text, 10)), pile);
      ++discs;
    } else if (*text++ == '/') {
      ++pile;
    }
  }
  for (int n = 1; n <= discs / 2; ++n)
    for (const char peg : {'A', 'B', 'C'}) fewest[n][peg - 'A'] = length(route(n, peg), n, peg);
  gather(discs / 2, *argv[2]);
}
