#pragma once

#include "core/recursion/recursion.h"
#include "layout/map_patch.h"

namespace hanoi {

// How far a path of positions is followed to either side of the current one. It is more than the
// points of any patch, and bounds the work for a list of a million moves.
inline constexpr int kMostMapMoves = 4096;

// A move that begins or ends in a patch. Its other end may be MapPatch::kBeyond.
struct MapLeg {
    MapPatch::Line line;
    Count number; // From 1.
};

// The moves of a solution that touch the patch. Calls that cannot reach it are passed over whole.
std::vector<MapLeg> legsOf(const Recursion& way, const Puzzle& puzzle, const MapPatch& patch);
// The moves between these positions that touch the patch, each only once.
std::vector<MapPatch::Line> linesThrough(const std::vector<Position>& path, const MapPatch& patch);

} // namespace hanoi
