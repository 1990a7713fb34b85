#pragma once

#include "session/transport.h"

namespace hanoi {

// Plays two tracks side by side, move for move. The shorter waits at its end.
class Race : public QObject {
    Q_OBJECT

public:
    Race(Transport& left, Transport& right);

    // The one to step and play. The two lanes follow it.
    Transport& lead() { return lead_; }
    const Transport& lead() const { return lead_; }
    // Call it once the lanes have new tracks.
    void begin(bool atEnd);

private:
    std::array<Transport*, 2> lanes_;
    Transport lead_;
};

} // namespace hanoi
