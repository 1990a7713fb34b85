#pragma once

#include "paint/tower_toy.h"

namespace hanoi {

// All that the pictures of one toy's parts depend on. While it stays the same, none is repainted.
struct ToyLook {
    TowerLayout layout{{}, 0, 3, false};
    Scheme scheme = Scheme::Light;
    Traffic traffic = Traffic::Free;
    bool twins = false;
    bool twinsToldApart = false;
    bool numbered = false;

    DiscLook ofDisc(int disc) const { return lookOfDisc(disc, twins, twinsToldApart, numbered); }
    bool operator==(const ToyLook&) const = default;
};

} // namespace hanoi
