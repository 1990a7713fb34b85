#include "models/modes/guide/guide_words.h"

#include "text/numbers.h"

namespace hanoi {

Phrase howToCopy(bool isLost) {
    const Phrase task = isLost
                            ? Phrase::tr("No harm done. Tap the rings that differ from your toy.")
                            : Phrase::tr("Tap the rings until the picture matches your toy.");
    return task.then(Phrase::tr("Ring 1 is the one at the tip."));
}

Phrase handsFor(Move move) {
    const bool off = move.to == kRingOff;
    if (move.paired) {
        return off ? Phrase::tr(
                         "Lift rings 1 and 2 together over the tip of the loop, and drop them edgewise between the rails.")
                   : Phrase::tr(
                         "Bring rings 1 and 2 up together between the rails, and slip them over the tip of the loop.");
    }
    if (move.piece == 1) {
        return off ? Phrase::tr(
                         "Lift ring 1 over the tip of the loop, and drop it edgewise between the rails.")
                   : Phrase::tr(
                         "Bring ring 1 up edgewise between the rails, and slip it over the tip of the loop.");
    }
    return (off ? Phrase::tr(
                      "Draw the loop back, lift ring %1 over its tip, and drop it edgewise between the rails. Ring %2 stays on.")
                : Phrase::tr(
                      "Bring ring %1 up between the rails, draw the loop back, and slip the ring over its tip. Ring %2 stays on."))
        .with(move.piece, move.piece - 1);
}

Phrase aimOf(const RingStretch& stretch) {
    const bool off = stretch.aim.to == kRingOff;
    if (stretch.movesLeft == 1) {
        return (off ? Phrase::tr("Now ring %1 comes off") : Phrase::tr("Now ring %1 goes on"))
            .with(stretch.aim.piece);
    }
    return (off ? Phrase::tr("%2 moves to get ring %1 off")
                : Phrase::tr("%2 moves to get ring %1 on"))
        .with(stretch.aim.piece, roughly(stretch.movesLeft));
}

Phrase reasonOf(const RingStretch& stretch) {
    if (stretch.unlocks == 0)
        return Phrase::tr("It will not have to move again.");
    const bool on = stretch.coming.to == kRingOn;
    Phrase lock = (on ? Phrase::tr("Ring %1 can move only while ring %2 is on.")
                      : Phrase::tr("Ring %1 cannot move while ring %2 is on."))
                      .with(stretch.unlocks, stretch.coming.lastPiece());
    if (stretch.coming.to == stretch.aim.to)
        return lock;
    return (on ? Phrase::tr("Going back on is no mistake.")
               : Phrase::tr("Coming off is no mistake."))
        .then(lock);
}

} // namespace hanoi
