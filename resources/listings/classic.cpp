// The Tower of Hanoi. Usage: classic N SOURCE TARGET
#include <stdio.h>
#include <stdlib.h>

void move(int disc, char source, char target) {
  printf("%d %c %c\n", disc, source, target);
}

// clang-format off
// @show
void hanoi(int n, char source, char spare, char target) { // @hanoi
  if (n == 1) { move(1, source, target); return; } // @one @base
  hanoi(n - 1, source, target, spare); // @clear
  move(n, source, target); // @move
  hanoi(n - 1, spare, source, target); // @rebuild
}
// @hide
// clang-format on

int main(int argc, char* argv[]) {
  if (argc != 4) return fputs("Usage: classic N SOURCE TARGET\n", stderr), 2;
  const int n = atoi(argv[1]);
  const char source = *argv[2], target = *argv[3];
  if (n > 0 && source != target) hanoi(n, source, (char)('A' + 'B' + 'C' - source - target), target);
}
