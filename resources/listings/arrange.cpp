// A shortest way between two positions, written like 3,2/1/.
// Usage: arrange classic|adjacent|cyclic START GOAL
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
  char source, target, aside;
} Hop;

const char goal = '*'; // As a target: each disc to its own peg in the goal.
char at[65], wanted[65]; // The peg of each disc.
const char* rule;

int readPosition(char* text, char* pegs) {
  int discs = 0;
  for (char peg = 'A'; *text != 0;) {
    if (*text >= '1' && *text <= '9') {
      pegs[strtol(text, &text, 10)] = peg;
      ++discs;
    } else if (*text++ == '/') {
      ++peg;
    }
  }
  return discs;
}

char third(char one, char other) {
  return (char)('A' + 'B' + 'C' - one - other);
}

// Classic moves between discs 1 to n of a position and one tower on a peg.
unsigned long long movesToTower(const char* pegs, int n, char peg) {
  if (n == 0) return 0;
  if (pegs[n] == peg) return movesToTower(pegs, n - 1, peg);
  return (1ULL << (n - 1)) + movesToTower(pegs, n - 1, third(pegs[n], peg));
}

bool goesDirectly(int n, char end, char target) {
  const char source = at[n], spare = third(source, end);
  if (strcmp(rule, "adjacent") == 0) return spare != 'B';
  if (strcmp(rule, "cyclic") == 0) return (end - source + 3) % 3 == 1;
  if (target != goal) return true;
  const unsigned long long oneHop = movesToTower(at, n - 1, spare) + movesToTower(wanted, n - 1, spare);
  const unsigned long long twoHops = movesToTower(at, n - 1, end) + movesToTower(wanted, n - 1, source);
  return oneHop <= twoHops || oneHop - twoHops <= 1ULL << (n - 1);
}

bool arrived(int n, char target) {
  return at[n] == (target == goal ? wanted[n] : target);
}

// The largest of discs 1 to n that has not arrived, or 0.
int misplaced(int n, char target) {
  while (n > 0 && arrived(n, target)) --n;
  return n;
}

Hop next_hop(int n, char target) {
  const char end = target == goal ? wanted[n] : target, spare = third(at[n], end);
  const Hop direct = {at[n], end, spare}, indirect = {at[n], spare, end};
  return goesDirectly(n, end, target) ? direct : indirect;
}

void move(int disc, char source, char target) {
  printf("%d %c %c\n", disc, source, target);
  at[disc] = target;
}

// @show
void arrange(int n, char target) { // @arrange
  if (n == 0) return; // @none
  while (!arrived(n, target)) { // @loop
    Hop hop = next_hop(n, target); // @hop
    arrange(misplaced(n - 1, hop.aside), hop.aside); // @clear
    move(n, hop.source, hop.target); // @move
  }
  arrange(misplaced(n - 1, target), target); // @settle
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 4) return fputs("Usage: arrange classic|adjacent|cyclic START GOAL\n", stderr), 2;
  rule = argv[1];
  readPosition(argv[3], wanted);
  arrange(misplaced(readPosition(argv[2], at), goal), goal);
}
