// A tower with some moves forbidden. Usage: restricted adjacent|cyclic N SOURCE TARGET
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool cyclic;

bool allowed(char source, char target) {
  return cyclic ? (target - source + 3) % 3 == 1 : abs(target - source) == 1;
}

void move(int disc, char source, char target) {
  printf("%d %c %c\n", disc, source, target);
}

// @show
void tower(int n, char source, char spare, char target) { // @tower
  if (n == 0) return; // @none
  if (allowed(source, target)) { // @allowed
    tower(n - 1, source, target, spare); // @clear
    move(n, source, target); // @move
    tower(n - 1, spare, source, target); // @rebuild
  } else {
    tower(n - 1, source, spare, target); // @clear-first-hop
    move(n, source, spare); // @first-hop
    tower(n - 1, target, spare, source); // @clear-second-hop
    move(n, spare, target); // @second-hop
    tower(n - 1, source, spare, target); // @rebuild-after-hops
  }
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 5) return fputs("Usage: restricted adjacent|cyclic N SOURCE TARGET\n", stderr), 2;
  cyclic = strcmp(argv[1], "cyclic") == 0;
  const char source = *argv[3], target = *argv[4];
  if (source != target) tower(atoi(argv[2]), source, (char)('A' + 'B' + 'C' - source - target), target);
}
