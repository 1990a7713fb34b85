#pragma once

namespace hanoi {

// How the board should get from what it showed to what is true now.
enum class Change { Jump, Step, Refusal };

} // namespace hanoi
