#include "layout/map_paths.h"

#include <algorithm>

namespace hanoi {
namespace {

struct MapWalk {
    const Recursion& way;
    const Puzzle& puzzle;
    const MapPatch& patch;
    Position position = way.start();
    std::vector<MapLeg> legs = {};

    void through(const Node& node, const Count& before) {
        if (!patch.isReachable(position, puzzle.sizeOf(node.call.last))) {
            way.carryOut(node, position);
            return;
        }
        for (const Part& part : node.parts) {
            if (part.quiet)
                continue;
            if (part.callee != nullptr) {
                through(*part.callee, before + part.movesBefore);
                continue;
            }
            const int from = patch.pointOf(position);
            way.carryOut(part, position);
            if (const int to = patch.pointOf(position); to != from)
                legs.push_back({{from, to}, before + part.movesBefore + 1});
        }
    }
};

} // namespace

std::vector<MapLeg> legsOf(const Recursion& way, const Puzzle& puzzle, const MapPatch& patch) {
    MapWalk walk{way, puzzle, patch};
    walk.through(way.root(), 0);
    return std::move(walk.legs);
}

std::vector<MapPatch::Line> linesThrough(const std::vector<Position>& path, const MapPatch& patch) {
    std::vector<MapPatch::Line> lines;
    std::optional<int> from;
    for (const Position& position : path) {
        const int to = patch.pointOf(position);
        if (from && *from != to)
            lines.push_back({*from, to});
        from = to;
    }
    std::ranges::sort(lines);
    lines.erase(std::unique(lines.begin(), lines.end()), lines.end());
    return lines;
}

} // namespace hanoi
