// A shortest way between two positions, written like 3,2/1/.
// Usage: arrange classic|adjacent|cyclic START GOAL
#include <cstdio>
#include <cstdlib>
#include <string>

constexpr char goal = '*'; // As a target: each disc to its own peg in the goal.
char at[65], wanted[65]; // The peg of each disc.
std::string rule;

int readPosition(char* text, char* pegs) {
  int discs = 0;
  for (char peg = 'A'; *text != 0;) {
    if (*text >= '1' && *text <= '9') {
      pegs[std::strtol(text, &text, 10)] = peg;
      ++discs;
    } else if (*text++ == '/') {
      ++peg;
    }
  }
  return discs;
}

char third(char one, char other) {
  return char('A' + 'B' + 'C' - one - other);
}

// Classic moves between discs 1 to n of a position and one tower on a peg.
unsigned long long movesToTower(const char* pegs, int n, char peg) {
  if (n == 0) return 0;
  if (pegs[n] == peg) return movesToTower(pegs, n - 1, peg);
  return (1ULL << (n - 1)) + movesToTower(pegs, n - 1, third(pegs[n], peg));
}

bool goesDirectly(int n, char end, char target) {
  const char source = at[n], spare = third(source, end);
  if (rule == "adjacent") return spare != 'B';
  if (rule == "cyclic") return (end - source + 3) % 3 == 1;
  if (target != goal) return true;
  const auto oneHop = movesToTower(at, n - 1, spare) + movesToTower(wanted, n - 1, spare);
  const auto twoHops = movesToTower(at, n - 1, end) + movesToTower(wanted, n - 1, source);
  return oneHop <= twoHops || oneHop - twoHops <= 1ULL << (n - 1);
}

// The pegs that disc n visits.
std::string route(int n, char target) {
  const char end = target == goal ? wanted[n] : target;
  if (at[n] == end) return {};
  return goesDirectly(n, end, target) ? std::string{end} : std::string{third(at[n], end), end};
}

void move(int disc, char source, char target) {
  std::printf("%d %c %c\n", disc, source, target);
  at[disc] = target;
}

// @show
void arrange(int n, char target) { // @arrange
  if (n == 0) return;
  for (char peg : route(n, target)) {
    arrange(n - 1, third(at[n], peg)); // @clear
    move(n, at[n], peg); // @move
  }
  arrange(n - 1, target); // @settle
}
// @hide

int main(int argc, char* argv[]) {
  if (argc != 4) return std::fputs("Usage: arrange classic|adjacent|cyclic START GOAL\n", stderr), 2;
  rule = argv[1];
  readPosition(argv[3], wanted);
  arrange(readPosition(argv[2], at), goal);
}
