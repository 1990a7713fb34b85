// All rings off, or all on. Usage: rings N off|on
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void take_off(int ring) {
  printf("-%d\n", ring);
}

void put_on(int ring) {
  printf("+%d\n", ring);
}

void on(int n);

// @show
void off(int n) { // @off
  if (n < 1) return; // @off-none
  off(n - 2); // @off-unlock
  take_off(n); // @off-move
  on(n - 2); // @off-restore
  off(n - 1); // @off-rest
}

void on(int n) { // @on
  if (n < 1) return; // @on-none
  on(n - 1); // @on-prepare
  off(n - 2); // @on-unlock
  put_on(n); // @on-move
  on(n - 2); // @on-rest
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 3) return fputs("Usage: rings N off|on\n", stderr), 2;
  (strcmp(argv[2], "on") == 0 ? on : off)(atoi(argv[1]));
}
