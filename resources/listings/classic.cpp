// The Tower of Hanoi. Usage: classic N SOURCE TARGET
#include <cstdio>
#include <cstdlib>

void move(int disc, char source, char target) {
  std::printf("%d %c %c\n", disc, source, target);
}

// @show
void hanoi(int n, char source, char spare, char target) { // @hanoi
  if (n == 1) return move(1, source, target); // @base
  hanoi(n - 1, source, target, spare); // @clear
  move(n, source, target); // @move
  hanoi(n - 1, spare, source, target); // @rebuild
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 4) return std::fputs("Usage: classic N SOURCE TARGET\n", stderr), 2;
  const int n = std::atoi(argv[1]);
  const char source = *argv[2], target = *argv[3];
  if (n > 0 && source != target) hanoi(n, source, char('A' + 'B' + 'C' - source - target), target);
}
