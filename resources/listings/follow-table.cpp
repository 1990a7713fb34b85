// A shortest way from a position like 3/2/1/ to one tower, by a table of all distances.
// Usage: follow-table DISCS_OF_EACH_SIZE START TARGET
#include <cstdio>
#include <cstdlib>
#include <map>
#include <vector>

using Piles = std::vector<std::vector<int>>;

struct Step {
  int source, target;
};

int discsOfEachSize;
Piles now(1);
std::map<Piles, int> table;

int topSize(const std::vector<int>& pile) {
  return (pile.back() - 1) / discsOfEachSize;
}

std::vector<Step> legal_moves(const Piles& piles) {
  std::vector<Step> steps;
  for (int source = 0; source < int(piles.size()); ++source) {
    for (int target = 0; target < int(piles.size()); ++target) {
      if (source == target || piles[source].empty()) continue;
      if (piles[target].empty() || topSize(piles[source]) <= topSize(piles[target]))
        steps.push_back({source, target});
    }
  }
  return steps;
}

Piles after(Piles piles, Step step) {
  piles[step.target].push_back(piles[step.source].back());
  piles[step.source].pop_back();
  return piles;
}

int distance(const Piles& piles) {
  return table[piles];
}

Step step_nearer(const Piles& piles) {
  for (const Step step : legal_moves(piles))
    if (distance(after(piles, step)) < distance(piles)) return step;
  std::abort();
}

void move(Step step) {
  std::printf("%d %c %c\n", now[step.source].back(), 'A' + step.source, 'A' + step.target);
  now = after(now, step);
}

// @show
void follow(void) { // @follow
  while (distance(now) > 0) // @loop
    move(step_nearer(now)); // @move
}
// @hide

// A breadth-first search out from the goal.
void fillTable(const Piles& goal) {
  std::vector<Piles> queue{goal};
  table[goal] = 0;
  for (std::size_t next = 0; next < queue.size(); ++next) {
    const Piles piles = queue[next];
    const int distance = table[piles] + 1;
    for (const Step step : legal_moves(piles))
      if (table.emplace(after(piles, step), distance).second) queue.push_back(after(piles, step));
  }
}

int main(int argc, char* argv[]) {
  if (argc != 4) return std::fputs("Usage: follow-table DISCS_OF_EACH_SIZE START TARGET\n", stderr), 2;
  discsOfEachSize = std::atoi(argv[1]);
  int discs = 0;
  for (char* text = argv[2]; *text != 0;) {
    if (*text >= '1' && *text <= '9') {
      now.back().push_back(int(std::strtol(text, &text, 10)));
      ++discs;
    } else if (*text++ == '/') {
      now.emplace_back();
    }
  }
  Piles goal(now.size());
  while (discs > 0) goal[*argv[3] - 'A'].push_back(discs--);
  fillTable(goal);
  follow();
}
