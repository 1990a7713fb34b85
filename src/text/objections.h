#pragma once

#include "core/request.h"
#include "text/wording.h"

namespace hanoi {

// The rule that a move breaks.
Phrase explain(const Wording& wording, const Refusal& refusal);
// The cause, and what is allowed.
Phrase explain(const RequestError& error);
Phrase badMoveNumber(const QString& typed, const Count& last);

} // namespace hanoi
