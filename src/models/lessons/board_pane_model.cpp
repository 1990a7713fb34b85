#include "models/lessons/board_pane_model.h"

#include "text/numbers.h"

namespace hanoi {

BoardPaneModel::BoardPaneModel(const lesson::Pane& pane, const Problem& problem,
                               Preferences& preferences)
    : PaneModel(pane, preferences), problem_(problem), desk_(session_, preferences) {
    session_.setProblem(problem_);
    connect(&session_, &Session::changed, this, [this] {
        const Attempt& attempt = session_.game().attempt();
        const bool wasSolved = std::exchange(wasSolved_, attempt.isSolved());
        if (attempt.isSolved() && !wasSolved && attempt.problem().start == problem_.start)
            emit solved(problem_.variant.size, attempt.movesMade());
        update();
    });
}

QString BoardPaneModel::counter() const {
    const auto& cursor = session_.replay().cursor();
    const Count made = isPlayable() ? beforeRefusal_ + session_.game().attempt().movesMade()
                       : cursor     ? cursor->movesMade()
                                    : 0;
    // Circled pegs mark a primary class, which has its own word for a move in Chinese.
    const Phrase count = preferences().circledPegs
                             ? Phrase::tr("%1 move(s)", "primary", pluralOf(made)).with(made)
                             : moveCount(made);
    return count.brief(language());
}

// Another pane may have changed it: the Gray code can go to any step, and a split can be tried.
void BoardPaneModel::restoreProblem() {
    if (session_.problem() != problem_)
        session_.setProblem(problem_);
}

void BoardPaneModel::watch(const Cursor& cursor, Change change) {
    restoreProblem();
    beforeRefusal_ = 0;
    if (isPlayable())
        session_.setActivity(Activity::Watch);
    desk_.setPace(0);
    {
        const QSignalBlocker quiet(session_);
        session_.replay().load(cursor);
    }
    emit session_.changed(change);
}

void BoardPaneModel::playThrough(const Cursor& from, const Count& lastMove, int pace) {
    watch(from, Change::Jump);
    desk_.setPace(pace);
    if (from.movesMade() < lastMove)
        session_.replay().play(lastMove);
}

void BoardPaneModel::handOver(const Cursor& cursor) {
    const Attempt& attempt = session_.game().attempt();
    if (session_.problem() == problem_ && attempt.problem().start == cursor.position() &&
        !session_.game().refusal()) {
        session_.setActivity(Activity::Play);
        return;
    }
    session_.setProblem(problem_);
    watch(cursor, Change::Jump);
    session_.tryFromHere();
}

void BoardPaneModel::refuse(const Cursor& cursor, Move move) {
    watch(cursor, Change::Jump);
    beforeRefusal_ = cursor.movesMade();
    session_.tryFromHere();
    session_.game().play(move);
}

void BoardPaneModel::playSplit(int parked) {
    constexpr int kPace = 350;
    Problem problem = problem_.byBestMethod();
    problem.variant.split = parked;
    session_.setActivity(Activity::Watch);
    session_.setProblem(problem);
    desk_.setPace(kPace);
    session_.replay().play();
}

void BoardPaneModel::pause() {
    session_.replay().pause();
}

} // namespace hanoi
