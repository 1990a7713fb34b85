// A double tower whose pairs must end in order. Usage: gold PAIRS SOURCE TARGET
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

void move(int disc, char source, char target) {
  printf("%d %c %c\n", disc, source, target);
}

void one_pass(int n, char source, char spare, char target, bool swapped);

// @show
void gold(int n, char source, char spare, char target) { // @gold
  one_pass(n - 1, source, spare, target, false); // @phase-1
  move(2 * n - 1, source, spare); // @phase-2
  one_pass(n - 1, target, source, spare, true); // @phase-3
  move(2 * n, source, target); // @phase-4
  one_pass(n - 1, spare, target, source, false); // @phase-5
  move(2 * n - 1, spare, target); // @phase-6
  one_pass(n - 1, source, spare, target, true); // @phase-7
}

void one_pass(int n, char source, char spare, // @one_pass
              char target, bool swapped) { // @one_pass
  if (n == 0) return; // @none
  one_pass(n - 1, source, target, spare, false); // @clear
  move(swapped ? 2 * n : 2 * n - 1, source, target); // @upper
  move(swapped ? 2 * n - 1 : 2 * n, source, target); // @lower
  one_pass(n - 1, spare, source, target, true); // @rebuild
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 4) return fputs("Usage: gold PAIRS SOURCE TARGET\n", stderr), 2;
  const int n = atoi(argv[1]);
  const char source = *argv[2], target = *argv[3];
  if (n > 0 && source != target) gold(n, source, (char)('A' + 'B' + 'C' - source - target), target);
}
