#pragma once

namespace hanoi {

// The system reads a program's code and fonts only as they are needed, and ends the program if
// their disk has gone by then. This reads them all now, so that a USB stick can be pulled out.
void readProgramIntoMemory();

} // namespace hanoi
