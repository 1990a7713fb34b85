#pragma once

// The puzzles' rules and a breadth-first search, written afresh. Nothing here may include or copy
// src/, or a mistake there would pass for proof.

#include <algorithm>
#include <map>
#include <string>
#include <vector>

namespace reference {

template <class State> struct Option {
    std::string move;
    int piece;
    State result;
};

struct Towers {
    using State = std::vector<std::vector<int>>; // Each peg from the bottom up.

    int discs = 0;
    int pegs = 3;
    int discsOfEachSize = 1;
    std::string forbidden = {}; // Moves, such as "AC CA".

    State towerOn(int peg) const {
        State state(pegs);
        for (int disc = discs; disc > 0; --disc)
            state[peg].push_back(disc);
        return state;
    }
    State seed() const { return towerOn(0); }

    std::vector<Option<State>> options(const State& state) const {
        const auto topSize = [&](int peg) { return (state[peg].back() - 1) / discsOfEachSize; };
        std::vector<Option<State>> found;
        for (int from = 0; from < pegs; ++from) {
            for (int to = 0; to < pegs && !state[from].empty(); ++to) {
                const std::string move{static_cast<char>('A' + from), static_cast<char>('A' + to)};
                if (from == to || forbidden.find(move) != std::string::npos ||
                    (!state[to].empty() && topSize(to) < topSize(from)))
                    continue;
                State result = state;
                result[to].push_back(state[from].back());
                result[from].pop_back();
                found.push_back({move, state[from].back(), std::move(result)});
            }
        }
        return found;
    }

    static std::string text(const State& state) {
        std::string text;
        for (const auto& pile : state) {
            for (std::size_t level = 0; level < pile.size(); ++level)
                text += (level > 0 ? "," : "") + std::to_string(pile[level]);
            text += '/';
        }
        text.pop_back();
        return text;
    }
};

struct Rings {
    using State = std::string; // Ring 1 first; '1' is on.

    int rings = 0;
    bool paired = false;

    State seed() const { return std::string().append(rings, '1'); }

    std::vector<Option<State>> options(const State& state) const {
        std::vector<Option<State>> found;
        const auto flip = [&](std::size_t index, std::size_t count) {
            const bool on = state[index] == '1';
            const int ring = static_cast<int>(index) + 1;
            found.push_back({(on ? "-" : "+") + std::to_string(ring) + (count == 2 ? "&2" : ""),
                             ring, State(state).replace(index, count, count, on ? '0' : '1')});
        };
        if (rings > 0)
            flip(0, 1);
        if (const auto first = state.find('1'); first != State::npos && first + 1 < state.size())
            flip(first + 1, 1);
        if (paired && rings >= 2 && state[0] == state[1])
            flip(0, 2);
        return found;
    }

    static std::string text(const State& state) { return state; }
};

// Every position of a puzzle, numbered, with the moves between them.
struct Graph {
    std::vector<std::string> positions;
    std::vector<std::vector<Option<int>>> edges;

    template <class Puzzle> explicit Graph(const Puzzle& puzzle) {
        std::vector<typename Puzzle::State> states;
        const auto numberOf = [&](const typename Puzzle::State& state) {
            const auto [entry, isNew] = numbers_.emplace(Puzzle::text(state), size());
            if (isNew) {
                states.push_back(state);
                positions.push_back(entry->first);
            }
            return entry->second;
        };
        numberOf(puzzle.seed());
        while (edges.size() < states.size()) {
            std::vector<Option<int>> out;
            for (const auto& option : puzzle.options(states[edges.size()]))
                out.push_back({option.move, option.piece, numberOf(option.result)});
            edges.push_back(std::move(out));
        }
        sources_.resize(edges.size());
        for (int from = 0; from < size(); ++from) {
            for (const auto& edge : edges[from])
                sources_[edge.result].push_back(from);
        }
    }

    int size() const { return static_cast<int>(positions.size()); }
    int find(const std::string& position) const { return numbers_.at(position); }

    // To the nearest of the goals.
    std::vector<int> distancesTo(std::vector<int> queue) const {
        std::vector<int> distances(size(), -1);
        for (const int goal : queue)
            distances[goal] = 0;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const int source : sources_[queue[next]]) {
                if (distances[source] < 0) {
                    distances[source] = distances[queue[next]] + 1;
                    queue.push_back(source);
                }
            }
        }
        return distances;
    }

private:
    std::map<std::string, int> numbers_;
    std::vector<std::vector<int>> sources_;
};

} // namespace reference
