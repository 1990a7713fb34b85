// All rings off, or all on, with rings 1 and 2 moving as one. Usage: rings-paired N off|on
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void take_off(int ring) {
  printf("-%d\n", ring);
}

void put_on(int ring) {
  printf("+%d\n", ring);
}

void take_off_both(int ring, int other) {
  printf("-%d&%d\n", ring, other);
}

void put_on_both(int ring, int other) {
  printf("+%d&%d\n", ring, other);
}

void on(int n);

// clang-format off
// @show
void off(int n) { // @off
  if (n < 1) return; // @off-none
  if (n == 2) { take_off_both(1, 2); return; } // @off-two @off-pair
  off(n - 2); // @off-unlock
  take_off(n); // @off-move
  on(n - 2); // @off-restore
  off(n - 1); // @off-rest
}

void on(int n) { // @on
  if (n < 1) return; // @on-none
  if (n == 2) { put_on_both(1, 2); return; } // @on-two @on-pair
  on(n - 1); // @on-prepare
  off(n - 2); // @on-unlock
  put_on(n); // @on-move
  on(n - 2); // @on-rest
}
// @hide
// clang-format on

int main(int argc, char* argv[]) {
  if (argc != 3) return fputs("Usage: rings-paired N off|on\n", stderr), 2;
  (strcmp(argv[2], "on") == 0 ? on : off)(atoi(argv[1]));
}
