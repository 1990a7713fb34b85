#pragma once

namespace hanoi {

// Every `main` returns through this, when it has nothing left to save. Linking it also mends the
// way in which MinGW's runtime ends a thread.
int leaveWith(int status);

} // namespace hanoi
