// All rings off, or all on, with rings 1 and 2 moving as one. Usage: rings-paired N off|on
#include <cstdio>
#include <cstdlib>
#include <cstring>

void take_off(int ring) {
  std::printf("-%d\n", ring);
}

void put_on(int ring) {
  std::printf("+%d\n", ring);
}

void take_off(int ring, int other) {
  std::printf("-%d&%d\n", ring, other);
}

void put_on(int ring, int other) {
  std::printf("+%d&%d\n", ring, other);
}

void on(int n);

// @show
void off(int n) { // @off
  if (n < 1) return;
  if (n == 2) return take_off(1, 2); // @off-pair
  off(n - 2); // @off-unlock
  take_off(n); // @off-move @off-base
  on(n - 2); // @off-restore
  off(n - 1); // @off-rest
}

void on(int n) { // @on
  if (n < 1) return;
  if (n == 2) return put_on(1, 2); // @on-pair
  on(n - 1); // @on-prepare
  off(n - 2); // @on-unlock
  put_on(n); // @on-move @on-base
  on(n - 2); // @on-rest
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 3) return std::fputs("Usage: rings-paired N off|on\n", stderr), 2;
  (std::strcmp(argv[2], "on") == 0 ? on : off)(std::atoi(argv[1]));
}
