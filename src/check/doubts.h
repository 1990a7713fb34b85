#pragma once

#include "check/checker.h"

namespace hanoi::check {

// Why a verdict may be the reading's fault, if it may be. What the user has `given` is sure.
Phrase doubtAbout(const Report& report, const Choices& given);

} // namespace hanoi::check
