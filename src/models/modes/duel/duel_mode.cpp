#include "models/modes/duel/duel_mode.h"

#include "saving/attempt_format.h"
#include "session/commentary.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

const std::array<QString, 2> kPlaceKeys{"QWERTASDFG", "YUIOPHJKL;"};

Plot plotOfBoth(const std::array<const Attempt*, 2>& attempts, Language language) {
    const int longest = std::max(attempts[0]->movesRecorded(), attempts[1]->movesRecorded());
    if (!attempts[0]->distanceAfter(0) || !attempts[1]->distanceAfter(0))
        return {};
    Plot plot{{}, {0, 0}, {std::max(1.0, 1.0 * longest), 1}};
    // Against a distance of many digits the moves would be flat, so the axis starts near them.
    plot.yOrigin = std::max(Count(0), *attempts[0]->distanceAfter(0) - longest);
    for (const Attempt* attempt : attempts) {
        Series series =
            plot.series.isEmpty()
                ? Series{{}, 0, Series::Stroke::Solid, Phrase::tr("Left", "player").title(language)}
                : Series{
                      {}, 4, Series::Stroke::Dashed, Phrase::tr("Right", "player").title(language)};
        for (int moves = 0; moves <= attempt->movesRecorded(); ++moves) {
            const double height =
                std::max(0.0, (*attempt->distanceAfter(moves) - plot.yOrigin).toDouble());
            series.points.append({1.0 * moves, height});
            plot.to.setY(std::max(plot.to.y(), height));
        }
        plot.series.append(series);
    }
    return plot;
}

} // namespace

DuelMode::DuelMode(Preferences& preferences, Session& session, Navigator& navigator,
                   RecentWork& recent)
    : Mode(preferences), session_(session), sides_{Side(preferences), Side(preferences)},
      race_(sides_[0].review.transport(), sides_[1].review.transport()),
      transport_(preferences, race_.lead()),
      plot_(preferences,
            [this] {
                return showsJudging()
                           ? plotOfBoth({&sides_[0].review.attempt(), &sides_[1].review.attempt()},
                                        language())
                           : Plot();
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
    actions()->add({.id = "compareDuel",
                    .title = Phrase::tr("Compare the two"),
                    .run = [this] { setComparing(!comparing_); },
                    .label =
                        [this] {
                            return comparing_ ? Phrase::tr("Back to the boards")
                                              : Phrase::tr("Compare the two");
                        }});
    actions()->add({.id = "onePlayer",
                    .title = Phrase::tr("One player"),
                    .run = [&navigator] { navigator.open("play"); },
                    .menu = Menu::Page});
    choiceRows().addSwitches({"showJudging", "showReasons"});
    choiceRows().addBoardSwitches([this] { return &session_.problem().puzzle(); });
}

void DuelMode::addSideActions(int side) {
    const auto playing = [this] { return !comparing_; };
    const Phrase who = side == 0 ? Phrase::tr("Left", "player") : Phrase::tr("Right", "player");
    const QString number = QString::number(side);
    Desk& desk = sides_[side].desk;
    actions()->add({.id = "placeKeys" + number,
                    .title = Phrase::tr("%1: a peg or a ring").with(who),
                    .offered = playing,
                    .takes =
                        [&desk, side](const KeyPress& press) {
                            const qsizetype place =
                                press.text.size() == 1
                                    ? kPlaceKeys[side].indexOf(press.text.toUpper())
                                    : -1;
                            if (!press.isAutoRepeat)
                                desk.board()->pick(static_cast<int>(place));
                            return place >= 0;
                        },
                    .keyRange = kPlaceKeys[side].left(3).split("").join(' ').trimmed() + " …"});
    ActionRow undo = desk.play()->undoAction("undo" + number, side == 0 ? "Z" : "M");
    undo.meaning = Phrase::tr("%1: undo").with(who);
    for (ActionRow row : {undo, desk.play()->restartAction("restart" + number, {})}) {
        row.offered = playing;
        actions()->add(std::move(row));
    }
}

void DuelMode::followSession() {
    if (problem().byBestMethod() != session_.problem().byBestMethod()) {
        inHand_.makeWay();
        setComparing(false);
        for (Side& side : sides_)
            session_.begin(side.game);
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

void DuelMode::setComparing(bool comparing) {
    race_.lead().pause();
    for (Side& side : sides_) {
        if (comparing) {
            Attempt made = side.game.attempt();
            made.cutAfter(side.game.movesMade());
            side.review.begin(side.game.whole(), std::move(made), side.game.movesMade());
        }
        side.desk.setGame(comparing ? &side.review : &side.game, !comparing);
    }
    if (comparing)
        race_.begin(true);
    set(comparing_, comparing);
}

bool DuelMode::showsJudging() const {
    return comparing_ && (preferences().showJudging() ||
                          (sides_[0].game.isSolved() && sides_[1].game.isSolved()));
}

QStringList DuelMode::keys() const {
    QStringList keys;
    for (const QString& all : kPlaceKeys)
        keys.append(all.left(sides_[0].desk.board()->pickCount()).split("").join(' ').trimmed());
    return keys;
}

QStringList DuelMode::counters() const {
    return {prose(dotted({Phrase::tr("Left", "player"), sides_[0].desk.count()})),
            prose(dotted({Phrase::tr("Right", "player"), sides_[1].desk.count()}))};
}

QStringList DuelMode::summaries() const {
    if (!comparing_)
        return {};
    QStringList texts;
    for (const Side& side : sides_) {
        const Game& game = side.game;
        const Phrase made = moveCount(game.movesMade());
        Phrase text = !game.isSolved() ? Phrase::tr("Not finished after %1.").with(made)
                      : showsJudging() ? summaryOf(game.attempt(), game.movesMade())
                                       : Phrase::tr("Solved in %1.").with(made);
        if (const auto detour = game.firstDetour();
            detour && game.attempt().isExact() && showsJudging())
            text = text.then(Phrase::tr("First detour: move %1.").with(*detour));
        texts.append(prose(text));
    }
    return texts;
}

QString DuelMode::parting() const {
    if (!comparing_)
        return {};
    const Wording wording = wordingOf(problem());
    const Attempt& left = sides_[0].review.attempt();
    const Attempt& right = sides_[1].review.attempt();
    for (int number = 1; number <= std::min(left.movesRecorded(), right.movesRecorded());
         ++number) {
        if (left.move(number) != right.move(number))
            return prose(
                Phrase::tr("They first differ at move %1: %2 on the left, %3 on the right.")
                    .with(number, wording.move(left.move(number)),
                          wording.move(right.move(number))));
    }
    return prose(Phrase::tr("As far as both went, they made the same moves."));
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
    Work work{"duel", summary, {}, !left.isSolved() || !right.isSolved()};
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
    if (!left || !right || left->whole != right->whole || left->isPartial() || right->isPartial())
        return damagedWork();
    if (session_.problem().byBestMethod() != left->whole.byBestMethod())
        session_.setProblem(left->whole);
    inHand_.makeWay();
    setComparing(false);
    session_.resume(sides_[0].game, *left);
    session_.resume(sides_[1].game, *right);
    return {};
}

} // namespace hanoi
