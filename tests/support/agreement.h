#pragma once

#include <QString>

namespace hanoi {

class WindowDriver;

// The first way in which the board, the tree, the code, the stack or the counter that is on the
// screen differs from the session. Empty if they all agree, or if the page shows none of them.
QString disagreement(WindowDriver& driver);

} // namespace hanoi
