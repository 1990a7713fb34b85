#include "models/desk/tree_timeline.h"

#include "models/desk/desk.h"
#include "text/numbers.h"

namespace hanoi {

void TreeTimeline::show(const TreePicture& picture, bool showsStages) {
    constexpr int kLongestNumber = 99'999;
    const Transport& replay = desk_.replay();
    const bool isPlan = desk_.isPlay();
    subtree_ = picture.subtree;
    movesBefore_ = picture.movesBefore;
    isWhole_ = picture.isWhole();
    needsRun_ = !isWhole_ || picture.isList;
    showsStages_ = showsStages;
    beads_ = picture.beads;
    // A student's program may break off.
    if (!isPlan && replay.cursor() && replay.cursor()->recursion()->isRecorded())
        beads_.resize(
            (replay.track().length() - movesBefore_).clamped(0, static_cast<int>(beads_.size())));
    const int moves = static_cast<int>(beads_.size());
    const Count made = isPlan ? Count() : replay.movesMade();
    from_ = picture.xOfMove(0);
    to_ = picture.xOfMove(moves);
    rise_ = picture.size.height() - picture.timelineStart.y();
    fraction_ = (made - movesBefore_).clamped(0, moves + 1) / std::max(1.0, 1.0 * moves);
    number_ = isPlan || made > kLongestNumber ? QString() : decimal(made);
    const double total = std::max(1.0, replay.track().length().toDouble());
    shareBefore_ = movesBefore_.toDouble() / total;
    share_ = moves / total;
    announcer_.announce();
}

TransportModel* TreeTimeline::run() const {
    return desk_.transport();
}

void TreeTimeline::scrub(double fraction) {
    if (desk_.isPlay())
        return;
    const Count moves = shareOf(beads_.size(), fraction);
    // The move before its first belongs to another subtree, which must not take its place.
    if (moves == 0)
        desk_.replay().goTo(subtree_);
    else
        desk_.replay().seek(movesBefore_ + moves);
}

} // namespace hanoi
