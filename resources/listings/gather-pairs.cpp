// A shortest way from a position like 4,3/2/1 to one tower of interchangeable twins.
// Usage: gather-pairs START TARGET
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  char source, target, aside;
} Hop;

typedef struct {
  int count;
  Hop hops[3];
} Route;

int piles[3][128], heights[3];
char at[129]; // The peg of each disc.
double fewest[65][3]; // Moves to gather the start's first n pairs on each peg.

Hop between(char source, char target) {
  const Hop hop = {source, target, (char)('A' + 'B' + 'C' - source - target)};
  return hop;
}

// The moves in all if pair n makes these hops. The smaller pairs dodge each one.
double length(Route way, int n, char target) {
  const double pass = 2.0 * (double)(1ULL << (n - 1)) - 2;
  char stand = way.count == 0 ? target : way.hops[0].aside;
  double moves = fewest[n - 1][stand - 'A'];
  for (int index = 0; index < way.count; ++index) {
    moves += way.hops[index].aside == stand ? 1 : pass + 1;
    stand = way.hops[index].aside;
  }
  return stand == target ? moves : moves + pass;
}

// The hops of pair n. Only twins on two pegs, neither of them the target, have a choice.
Route route(int n, char target) {
  const int even = 2 * n;
  const char one = at[even - 1], other = at[even];
  const char left = one < other ? one : other, right = one < other ? other : one;
  Route best = {0, {{0, 0, 0}}};
  if (left != target) best.hops[best.count++] = between(left, target);
  if (right != target) best.hops[best.count++] = between(right, target);
  if (best.count < 2 || left == right) return best;
  const Route swapped = {2, {best.hops[1], best.hops[0]}};
  const Route joined = {3, {between(left, right), best.hops[1], best.hops[1]}};
  if (length(swapped, n, target) < length(best, n, target)) best = swapped;
  if (length(joined, n, target) < length(best, n, target)) best = joined;
  return best;
}

bool arrived(int n, char target) {
  return route(n, target).count == 0;
}

// The largest of pairs 1 to n that has not arrived, or 0.
int misplaced(int n, char target) {
  while (n > 0 && arrived(n, target)) --n;
  return n;
}

Hop next_hop(int n, char target) {
  return route(n, target).hops[0];
}

void put(int disc, char peg) {
  piles[peg - 'A'][heights[peg - 'A']++] = disc;
  at[disc] = peg;
}

void move_top(char source, char target) {
  const int disc = piles[source - 'A'][--heights[source - 'A']];
  put(disc, target);
  printf("%d %c %c\n", disc, source, target);
}

// @show
void gather(int n, char target) { // @gather
  if (n == 0) return; // @none
  while (!arrived(n, target)) { // @loop
    Hop hop = next_hop(n, target); // @hop
    gather(misplaced(n - 1, hop.aside), hop.aside); // @clear
    move_top(hop.source, hop.target); // @move
  }
  gather(misplaced(n - 1, target), target); // @settle
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 3) return fputs("Usage: gather-pairs START TARGET\n", stderr), 2;
  int discs = 0;
  char pile = 'A';
  for (char* text = argv[1]; *text != 0;) {
    if (*text >= '1' && *text <= '9') {
      put((int)(strtol(text, &text, 10)), pile);
      ++discs;
    } else if (*text++ == '/') {
      ++pile;
    }
  }
  for (int n = 1; n <= discs / 2; ++n)
    for (char peg = 'A'; peg <= 'C'; ++peg) fewest[n][peg - 'A'] = length(route(n, peg), n, peg);
  gather(misplaced(discs / 2, *argv[2]), *argv[2]);
}
