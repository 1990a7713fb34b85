#include "models/desk/desk.h"

#include "session/commentary.h"
#include "text/narration.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

// From here on the counter has no room for two numbers, and the second goes on the line below.
constexpr std::int64_t kRoomForBoth = 10'000'000;

Phrase toGo(const Attempt& attempt) {
    return (attempt.isExact() ? Phrase::tr("%1 to go") : Phrase::tr("at most %1 to go"))
        .with(*attempt.distance());
}

const Phrase& dot() {
    static const Phrase separator(QString("  ·  "));
    return separator;
}

} // namespace

Desk::Desk(Session& session, Preferences& preferences)
    : DeskPart(session, preferences), board_(preferences), goalBoard_(preferences),
      tree_(session, preferences), code_(session, preferences), stack_(session, preferences),
      gray_(session, preferences), watch_(session, preferences), play_(session, preferences) {
    connect(&board_, &Board::moveAsked, &session.game(), &Game::play);
    connect(&board_, &Board::touched, &session.replay(), &Replay::pause);
    connect(&session.tables(), &TableBuilder::progressed, this, &Desk::tableProgressed);
    connect(&session, &Session::changed, this, &Desk::tableProgressed);
    emit session.changed(Change::Jump);
}

bool Desk::showsGoal() const {
    return !session().problem().isWhole() || session().goal() != session().problem().goal;
}

QString Desk::heading() const {
    return title(puzzleName(session().problem().puzzle()));
}

QString Desk::subheading() const {
    const Problem& problem = session().problem();
    const Wording words = wording();
    Phrase text = words.size(problem.variant.size) + dot();
    if (isPartial())
        return brief(text + Phrase::tr("part of the way"));
    text = text + words.ends(problem);
    if (!isPlay() && problem.isWhole() && problem.puzzle().methods.size() > 1)
        text = text + dot() + methodName(problem.variant);
    return brief(text);
}

QString Desk::counter() const {
    if (isPlay()) {
        const Attempt& attempt = session().game().attempt();
        const int made = attempt.movesMade();
        const Phrase count = Phrase::tr("%1 move(s) made", nullptr, made).with(Count(made));
        if (!showsJudging() || !attempt.distance() || attempt.isSolved() ||
            *attempt.distance() >= kRoomForBoth)
            return brief(count);
        return brief(count + dot() + toGo(attempt));
    }
    const auto& cursor = session().replay().cursor();
    if (!cursor)
        return {};
    const Count& total = cursor->recursion()->moves();
    const Phrase text = total < kRoomForBoth ? Phrase::tr("Move %1 of %2") : Phrase::tr("Move %1");
    return brief(text.with(cursor->movesMade(), total));
}

QString Desk::counterNote() const {
    if (isPlay()) {
        const Attempt& attempt = session().game().attempt();
        if (!showsJudging() || attempt.distance() < kRoomForBoth)
            return {};
        return brief(toGo(attempt));
    }
    const auto& cursor = session().replay().cursor();
    if (!cursor)
        return {};
    const Count& total = cursor->recursion()->moves();
    if (total >= kRoomForBoth) {
        const Phrase years = yearsLeft(total - cursor->movesMade());
        const Phrase ofTotal = Phrase::tr("of %1").with(total);
        return brief(years.isEmpty() ? ofTotal : ofTotal + dot() + years);
    }
    if (isPartial()) {
        const bool bound = cursor->recursion()->root().call.routine == Routine::Resume;
        return bound ? brief(Phrase::tr("there may be a shorter way")) : QString();
    }
    const Problem& problem = session().problem();
    return problem.puzzle().methods.size() > 1
               ? brief(describe(tallyOf(problem, *cursor->recursion()).standing))
               : QString();
}

Remark Desk::remark() const {
    if (isPlay())
        return commentOn(session().game(), wording(), {showsJudging(), preferences().showReasons});
    const auto& cursor = session().replay().cursor();
    if (!cursor)
        return {Phrase::tr("Searching for the shortest way…")};
    return {narrate(wording(), *cursor), cursor->atEnd() ? Tone::Good : Tone::Neutral};
}

QString Desk::narration() const {
    return prose(remark().text);
}

int Desk::tone() const {
    return static_cast<int>(remark().tone);
}

int Desk::tablePercent() const {
    return session().tables().percent();
}

Scene Desk::scene() const {
    Scene scene = Scene::of(session().problem(), session().position());
    if (isPlay()) {
        const Game& game = session().game();
        const Problem& problem = session().problem();
        scene.grip = game.attempt().isSolved() ? Grip::None : Grip::ByRules;
        scene.refusal = game.refusal();
        if (scene.refusal && !preferences().showReasons)
            scene.refusal->blockers.clear();
        scene.roles = Call{.from = problem.start.commonPlace().value_or(kScattered),
                           .to = problem.goal.commonPlace().value_or(kScattered)};
        if (problem.isWhole())
            scene.roles->spares = ~0U;
        if (game.hint() >= Hint::Piece)
            scene.spotlight = game.plan()->nextMove();
        scene.showsRoute = game.hint() == Hint::Move;
    } else if (const auto& cursor = session().replay().cursor()) {
        scene.marksCall = showsCalls_;
        scene.roles = (showsCalls_ ? cursor->stack().back() : cursor->stack().front()).node->call;
        // A tower that a page shows on another peg has been moved there, so that is not its source.
        if (!showsCalls_ && scene.roles->from > 0) {
            scene.roles->from = kScattered;
            scene.roles->spares = 0;
        }
        if (!showsCalls_ && cursor->event() == Cursor::Event::Return && !cursor->atEnd()) {
            scene.marksCall = true;
            scene.roles->last = cursor->stack().back().node->call.last;
        }
        if (cursor->event() == Cursor::Event::Move)
            scene.spotlight = cursor->lastMove();
        scene.showsRoute = true;
    }
    return scene;
}

int Desk::interval() const {
    if (pace_ > 0)
        return pace_;
    // A ring's move has three motions to follow where a disc's has one.
    const double normal = !wording().isRings() ? 1000 : preferences().slowMotion ? 6000 : 1800;
    return static_cast<int>(normal / preferences().speed);
}

void Desk::setPace(int milliseconds) {
    pace_ = milliseconds;
    update();
}

void Desk::refresh(Change change) {
    session().replay().setInterval(interval());
    session().game().setInterval(interval());
    const bool slow = wording().isRings() && preferences().slowMotion;
    const bool byHand = isPlay() && !session().game().isReplaying();
    const int longest = slow ? 5000 : pace_ > 0 ? 1600 : byHand ? 700 : 5000;
    board_.show(scene(), change, byHand ? longest : std::min(interval() * 85 / 100, longest));
    if (goalBoard_.scene().position != session().goal() ||
        goalBoard_.scene().variant != session().problem().variant)
        goalBoard_.show(Scene::of(session().problem(), session().goal()));
}

} // namespace hanoi
