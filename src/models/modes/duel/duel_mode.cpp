#include "models/modes/duel/duel_mode.h"

#include "saving/attempt_format.h"
#include "session/commentary.h"
#include "text/numbers.h"

namespace hanoi {

DuelMode::DuelMode(Preferences& preferences, Session& session, Navigator& navigator,
                   RecentWork& recent)
    : Mode(preferences), session_(session), sides_{Side(preferences), Side(preferences)},
      players_(preferences), referee_(sides_[0].game, sides_[1].game),
      race_(sides_[0].review.transport(), sides_[1].review.transport()),
      transport_(preferences, race_.lead()),
      plot_(preferences,
            [this] {
                return showsJudging() ? plotOfBoth(reviewed(), players_, language()) : Plot();
            }),
      inHand_(recent, [this] { return work(); }) {
    for (Side& side : sides_) {
        session.begin(side.game);
        side.desk.setGame(&side.game);
        include(side.desk);
        follow(side.desk, &ViewModel::updated);
        connect(&side.game, &Game::arrived, &inHand_, &WorkInHand::noteChange);
        connect(&side.game, &Game::aboutToBranch, &inHand_, &WorkInHand::setAside);
    }
    include(players_);
    follow(players_, &Players::renamed);
    connect(&players_, &Players::renamed, &inHand_, &WorkInHand::noteChange);
    connect(&referee_, &Referee::changed, this, [this] {
        seatGames();
        update();
    });
    connect(this, &ViewModel::shownChanged, this,
            [this] { referee_.setPaused(comparing_ || !isShown()); });
    include(transport_);
    follow(transport_, &ViewModel::updated);
    connect(this, &ViewModel::updated, &plot_, &ViewModel::update);
    connect(&session, &Session::solverBuilt, this, &DuelMode::adoptSolver);
    connect(&session, &Session::problemChanged, this, [this] {
        if (isShown())
            followSession();
    });
    addSideActions(0);
    addSideActions(1);
    transport_.addMoveActions(*actions(), [this] { return comparing_; });
    addRaceActions();
    actions()->add({.id = "onePlayer",
                    .title = Phrase::tr("One player"),
                    .run = [&navigator] { navigator.open("play"); },
                    .menu = Menu::Page});
    choiceRows().addSwitches({"showJudging", "showReasons"});
    choiceRows().addBoardSwitches([this] { return &session_.problem().puzzle(); });
}

void DuelMode::followSession() {
    if (problem().byBestMethod() != session_.problem().byBestMethod()) {
        inHand_.makeWay();
        beginGames();
    }
    session_.prepareSolver();
    adoptSolver();
}

void DuelMode::adoptSolver() {
    if (!session_.solver() || problem().byBestMethod() != session_.problem().byBestMethod())
        return;
    for (Side& side : sides_) {
        if (side.game.attempt().isExact())
            continue;
        side.game.setSolver(session_.solver());
        if (comparing_)
            side.review.setSolver(session_.solver());
    }
}

void DuelMode::beginGames() {
    setComparing(false);
    for (Side& side : sides_)
        session_.begin(side.game);
    referee_.reset();
}

void DuelMode::clearBoards() {
    inHand_.setAside();
    beginGames();
}

void DuelMode::seatGames() {
    for (Side& side : sides_)
        side.desk.setGame(comparing_ ? &side.review : &side.game, takesMoves());
}

void DuelMode::setEnded(bool ended) {
    referee_.setEnded(ended);
    inHand_.noteChange();
}

void DuelMode::setComparing(bool comparing) {
    race_.lead().pause();
    if (comparing) {
        for (Side& side : sides_) {
            Attempt made = side.game.attempt();
            made.cutAfter(side.game.movesMade());
            side.review.begin(side.game.whole(), std::move(made), side.game.movesMade());
        }
        race_.begin(true);
    }
    comparing_ = comparing;
    referee_.setPaused(comparing_ || !isShown());
}

bool DuelMode::showsJudging() const {
    return comparing_ && reviewed()[0]->distanceAfter(0) && reviewed()[1]->distanceAfter(0) &&
           (preferences().showJudging() || isSettled());
}

QStringList DuelMode::counters() const {
    return {prose(moveCount(sides_[0].desk.shown().movesMade())),
            prose(moveCount(sides_[1].desk.shown().movesMade()))};
}

QStringList DuelMode::times() const {
    if (!referee_.isTimed() && referee_.movesOf(0) + referee_.movesOf(1) > 0)
        return {QString(), QString()};
    return {clockFaceOf(referee_, 0), clockFaceOf(referee_, 1)};
}

QStringList DuelMode::distances() const {
    QStringList texts;
    for (const Side& side : sides_) {
        const Game& game = side.game;
        const Phrase toGo =
            game.attempt().isExact() ? Phrase::tr("%1 to go") : Phrase::tr("at most %1 to go");
        const bool shown = side.desk.showsJudging() && game.distance() && !game.isSolved();
        texts.append(shown ? prose(toGo.with(roughly(*game.distance()))) : QString());
    }
    return texts;
}

QStringList DuelMode::honours() const {
    const Ruling ruling = referee_.ruling();
    QStringList words(2, ruling.kind == Ruling::Tie ? prose(Phrase::tr("A tie")) : QString());
    if (ruling.isSettled() && ruling.side >= 0)
        words[ruling.side] = prose(Phrase::tr("Winner!"));
    return words;
}

QStringList DuelMode::summaries() const {
    if (!comparing_)
        return {};
    QStringList texts;
    for (const Side& side : sides_) {
        const Game& game = side.game;
        const Phrase made = moveCount(game.movesMade());
        const auto detour =
            game.attempt().isExact() && showsJudging() ? game.firstDetour() : std::nullopt;
        Phrase text = !game.isSolved()            ? Phrase::tr("Not finished after %1.").with(made)
                      : showsJudging() && !detour ? summaryOf(game.attempt(), game.movesMade())
                                                  : Phrase::tr("Solved in %1.").with(made);
        if (detour)
            text = text.then(Phrase::tr("First detour: move %1.").with(*detour));
        texts.append(prose(text));
    }
    return texts;
}

QString DuelMode::sentence() const {
    return prose(comparing_ ? partingOf(reviewed(), players_, wordingOf(problem()))
                            : announcementOf(referee_, players_));
}

std::optional<Work> DuelMode::work() const {
    const Game& left = sides_[0].game;
    const Game& right = sides_[1].game;
    if (!left.holdsWork() && !right.holdsWork())
        return std::nullopt;
    const Phrase summary = Phrase::tr("%1, %2: %3 on the left, %4 on the right")
                               .with(puzzleName(problem().puzzle()),
                                     Wording(problem().variant).size(problem().variant.size),
                                     moveCount(left.movesMade()), moveCount(right.movesMade()));
    const Phrase pair =
        players_.areRenamed()
            ? Phrase::tr("%1 against %2", "players").with(players_.nameOf(0), players_.nameOf(1))
            : Phrase();
    Work work{"duel", dotted({pair, summary}), {}, !isSettled()};
    players_.save(work.content);
    referee_.save(work.content);
    for (const auto& [key, game] : {std::pair{"left", &left}, std::pair{"right", &right}}) {
        if (const auto attempt = jsonOf(game->saved()))
            work.content[key] = *attempt;
        else
            work.whyNotStorable = attempt.error();
    }
    return work;
}

Phrase DuelMode::takeUp(const QJsonObject& content) {
    const auto left = attemptIn(content["left"].toObject());
    const auto right = attemptIn(content["right"].toObject());
    if (!left || !right || left->whole != right->whole || left->isPartial() || right->isPartial() ||
        !Referee::canRestore(content))
        return damagedWork();
    if (session_.problem().byBestMethod() != left->whole.byBestMethod())
        session_.setProblem(left->whole);
    inHand_.makeWay();
    setComparing(false);
    session_.resume(sides_[0].game, *left);
    session_.resume(sides_[1].game, *right);
    players_.restore(content);
    referee_.restore(content);
    return {};
}

} // namespace hanoi
