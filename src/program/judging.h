#pragma once

#include "check/sizing.h"
#include "program/trial.h"

namespace hanoi::program {

// Fills the trial in from one run: the verdict from its output, and the blame from its trace.
void judge(Trial& trial, Execution execution, const check::Setting& setting);
// Whether this output can be read, and is not optimal at the setting's size.
bool isSurelyWrong(const QByteArray& output, check::Setting setting);

} // namespace hanoi::program
