#include "models/rings/guide_model.h"

#include "text/numbers.h"

namespace hanoi {

GuideModel::GuideModel(Session& session, Preferences& preferences)
    : DeskPart(session, preferences), board_(preferences) {
    coming_.role("label", &Row::label);
    connect(&board_, &Board::moveAsked, this, [this](Move move) {
        copied_.putAll(move.piece, move.lastPiece(), move.to);
        update(Change::Jump);
    });
    connect(&board_, &Board::touched, &session.replay(), &Replay::pause);
}

void GuideModel::setOpen(bool open) {
    open_ = open;
    if (!open)
        return;
    puttingOn_ = wholePlace(session().problem().goal) == kRingOn;
    match();
}

void GuideModel::setPuttingOn(bool puttingOn) {
    puttingOn_ = puttingOn;
    update();
}

void GuideModel::match() {
    copied_ = session().position();
    matching_ = true;
    session().replay().pause();
    update(Change::Jump);
}

void GuideModel::lead() {
    Problem problem =
        Problem::between(session().problem().variant, 0, puttingOn_ ? kRingOn : kRingOff);
    problem.start = copied_;
    matching_ = false;
    session().setProblem(problem);
    session().setActivity(Activity::Watch);
    session().replay().step(Stride::Move, false);
}

void GuideModel::step(bool forwards) {
    if (matching_ || (forwards && !next_))
        return;
    session().replay().step(Stride::Move, forwards);
}

void GuideModel::toggleAdvancing() {
    Replay& replay = session().replay();
    if (replay.isPlaying())
        replay.pause();
    else if (next_)
        replay.playAfterWaiting();
}

QString GuideModel::move() const {
    return next_ ? brief(wording().move(*next_)) : "✓";
}

QString GuideModel::instruction() const {
    return prose(next_ ? wording().instruction(*next_).capitalised() : Phrase::tr("Solved!"));
}

QString GuideModel::remaining() const {
    const auto& cursor = session().replay().cursor();
    if (!open_ || !cursor)
        return {};
    const Count left = cursor->recursion()->moves() - cursor->movesMade();
    return brief(Phrase::tr("%1 left").with(moveCount(left)));
}

void GuideModel::refresh(Change change) {
    constexpr int kMovesInView = 5;
    if (!open_ || !wording().isRings() || !session().replay().cursor())
        return;
    if (copied_.pieceCount() != session().problem().variant.size) {
        copied_ = session().position();
        matching_ = true;
    }
    Cursor cursor = *session().replay().cursor();
    next_ = matching_ ? std::nullopt : cursor.nextMove();
    std::vector<Row> rows;
    for (cursor.stepMove(); next_ && rows.size() < kMovesInView && cursor.nextMove();
         cursor.stepMove())
        rows.push_back({brief(wording().move(*cursor.nextMove()))});
    coming_.assign(std::move(rows));

    Scene scene = Scene::of(session().problem(), matching_ ? copied_ : session().position());
    scene.grip = matching_ ? Grip::Any : Grip::None;
    scene.spotlight = next_;
    const int longest = preferences().slowMotion ? 5000 : 1500;
    board_.show(std::move(scene), change, std::min(longest, preferences().guideSeconds * 850));
}

} // namespace hanoi
