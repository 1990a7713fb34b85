#include "core/legs.h"

namespace hanoi {

std::vector<Leg> legsAlong(const RecursionPtr& way, int moves,
                           const std::function<std::pair<Position, Count>(int)>& after) {
    std::vector<Leg> legs;
    Cursor cursor(way);
    Count reached;
    for (int made = 1; made <= moves; ++made) {
        const auto [position, distance] = after(made);
        const Count index = way->moves() - distance;
        const bool isOnWay = index >= reached && cursor.seek(index) &&
                             way->rules()->reached(position, cursor.position());
        const bool isAway = !legs.empty() && !legs.back().to;
        const bool follows = isOnWay && !isAway && index == reached + 1;
        if (!isAway && (legs.empty() || !follows || !legs.back().follows))
            legs.push_back({.first = made - 1, .from = reached, .follows = follows});
        legs.back().last = made;
        if (isOnWay)
            legs.back().to = reached = index;
    }
    return legs;
}

} // namespace hanoi
