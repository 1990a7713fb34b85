#pragma once

#include "models/common/actions.h"
#include "models/host/navigator.h"

namespace hanoi {

// Build has two halves, the modes `build` and `program`. These are the rows of the two tabs.
void addBuildHalves(Actions& actions, Navigator& navigator, const QString& ownMode);

} // namespace hanoi
