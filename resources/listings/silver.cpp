// A double tower whose twins are interchangeable. Usage: silver PAIRS SOURCE TARGET
#include <stdio.h>
#include <stdlib.h>

int piles[3][128], heights[3];

void put(int disc, char peg) {
  piles[peg - 'A'][heights[peg - 'A']++] = disc;
}

void move_top(char source, char target) {
  const int disc = piles[source - 'A'][--heights[source - 'A']];
  put(disc, target);
  printf("%d %c %c\n", disc, source, target);
}

// @show
void one_pass(int n, char source, // @one_pass
              char spare, char target) { // @one_pass
  if (n == 0) return; // @none
  one_pass(n - 1, source, target, spare); // @clear
  move_top(source, target); // @upper
  move_top(source, target); // @lower
  one_pass(n - 1, spare, source, target); // @rebuild
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 4) return fputs("Usage: silver PAIRS SOURCE TARGET\n", stderr), 2;
  const int n = atoi(argv[1]);
  const char source = *argv[2], target = *argv[3];
  for (int disc = 2 * n; disc >= 1; --disc) put(disc, source);
  if (source != target) one_pass(n, source, (char)('A' + 'B' + 'C' - source - target), target);
}
