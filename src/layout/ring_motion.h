#pragma once

#include "core/position.h"
#include "layout/ring_wires.h"

namespace hanoi::toy {

// How far the loop is from home while a move is under way, for a view that has to follow it.
struct Stroke {
    double length = 0; // The furthest that it goes in this move.
    double share = 0;  // From 0 to 1 and back. The loop is never further than this share of it.
};

RingPose restingPose(int place);
// The toy `progress` of the way, from 0 to 1, through the move that led to `after`.
Pose poseOf(const Position& after, std::optional<Move> move = {}, double progress = 1);
Stroke strokeOf(const Position& after, Move move, double progress);
// The progress at which the ring is on edge, half way through the rails.
double passingTime(const Position& after, Move move);
// How far the loop draws back to let this ring over its tip.
double strokeLength(int ring);

// Rises smoothly from 0 to 1 as `time` goes from `start` to `end`.
double eased(double time, double start, double end);

} // namespace hanoi::toy
