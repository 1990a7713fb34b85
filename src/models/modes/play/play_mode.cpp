#include "models/modes/play/play_mode.h"

#include "layout/map_patch.h"
#include "saving/attempt_file.h"

#include <QFileInfo>

namespace hanoi {

PlayMode::PlayMode(Preferences& preferences, Session& session, SetupModel& setup,
                   Navigator& navigator, RecentWork& recent, Notices& notices)
    : SessionMode(preferences, session, setup, navigator), notices_(notices), review_(preferences),
      inHand_(recent, [this] { return work(); }) {
    desk_.setGame(&game());
    follow(game().transport(), &Transport::playingChanged);
    connect(&session, &Session::problemChanged, this, [this] {
        if (isShown())
            session_.prepareSolver();
    });
    inHand_.follow(game(), &WorkInHand::makeWay);
    connect(&game(), &Game::arrived, this, [this] {
        // Once she moves for herself, there is no place of her own to go back to.
        if (!game().isShowing())
            set(shownFrom_, std::optional<int>());
        setReviewing(false);
    });
    follow(review_, &ViewModel::updated);
    addReviewActions();
    addMoveActions();
    addHelpActions();
    addFinishActions();
    choiceRows().addSwitches({"showPlan"}, [this] { return choices()->showHints(); });
    choiceRows().addSwitches({"showMoves", "showPlot", "showJudging", "showHints", "showReasons"});
    choiceRows().addSwitches({"showMap"}, [this] { return hasMap(session_.problem().puzzle()); });
    choiceRows().addDetourChoices([this] { return choices()->showJudging(); });
    choiceRows().addSwitches({"showBinary", "showMovable"}, [this] { return desk_.formsLine(); });
}

void PlayMode::enter(Mode* /*from*/) {
    session_.prepareSolver();
    setup_.setBeginsSmall(true);
}

void PlayMode::leave() {
    game().transport().pause();
    setReviewing(false);
    setup_.setBeginsSmall(false);
}

void PlayMode::setReviewing(bool reviewing) {
    if (reviewing == reviewing_)
        return;
    if (reviewing) {
        game().transport().pause();
        review_.begin(game());
    }
    reviewing ? review_.addViewer() : review_.removeViewer();
    set(reviewing_, reviewing);
}

// These come first, so that the keys of a replay are the review's while it is open.
void PlayMode::addReviewActions() {
    const auto reviewing = [this] { return reviewing_; };
    review_.transport()->addMoveActions(*actions(), reviewing);
    actions()->add({.id = "nextDetour",
                    .title = Phrase::tr("Next detour"),
                    .run = [this] { review_.nextDetour(); },
                    .offered = [this] { return reviewing_ && review_.hasDetours(); }});
    actions()->add({.id = "closeReview",
                    .title = Phrase::tr("Back to my game"),
                    .keys = "Esc",
                    .run = [this] { setReviewing(false); },
                    .offered = reviewing});
    actions()->add({.id = "review",
                    .title = Phrase::tr("Review my moves"),
                    .run = [this] { setReviewing(true); },
                    .enabled = [this] { return game().movesMade() > 0 && game().distance(); },
                    .offered =
                        [this] {
                            return !reviewing_ && desk_.showsJudging() &&
                                   (isWon() || preferences().showHints());
                        },
                    .menu = Menu::Page});
}

void PlayMode::addMoveActions() {
    const auto pressOnBoard = [this](const KeyPress& press) {
        if (game().isShowing() && !press.text.trimmed().isEmpty() &&
            press.text.front().isLetterOrNumber())
            game().transport().pause();
        return desk_.board()->press(press);
    };
    actions()->add(
        {.id = "pegKeys",
         .title = Phrase::tr("take from a peg, put on a peg"),
         .offered = [this] { return takesMoves() && !desk_.board()->kind().movesNamePiece; },
         .takes = pressOnBoard,
         .keyRange = QString("A–H, 1–8")});
    actions()->add(
        {.id = "ringKeys",
         .title = Phrase::tr("a ring; rings 1 and 2 together"),
         .offered = [this] { return takesMoves() && desk_.board()->kind().movesNamePiece; },
         .takes = pressOnBoard,
         .keyRange = QString("1–64, 0")});
    actions()->add(
        {.id = "putBack", .title = Phrase::tr("put it back"), .keyRange = QString("Esc")});
    const auto addForGame = [this](ActionRow row) {
        row.offered = [this] { return takesMoves(); };
        actions()->add(std::move(row));
    };
    addForGame(desk_.play()->undoAction("undo", QString("Z; ") + kBackKeys));
    addForGame({.id = "redo",
                .title = Phrase::tr("Redo"),
                .glyph = "redo",
                .keys = QString("Y; Shift+Z; ") + kOnKeys,
                .repeats = true,
                .run = [this] { game().goTo(game().movesMade() + 1); },
                .enabled = [this] { return !game().transport().isFinished(); }});
    addForGame(desk_.play()->restartAction("restartAttempt", "Home"));
    addWholeAction([this] { session_.playWhole(); });
}

void PlayMode::addHelpActions() {
    const auto helps = [this] {
        return takesMoves() && preferences().showHints() && !isReplaying() && !isWon();
    };
    actions()->add({.id = "detour",
                    .title = Phrase::tr("Back to first detour"),
                    .run = [this] { game().goTo(*game().firstDetour() - 1); },
                    .offered =
                        [this] {
                            return takesMoves() && !isReplaying() && desk_.showsJudging() &&
                                   game().firstDetour();
                        },
                    .menu = Menu::Page});
    actions()->add({.id = "why",
                    .title = Phrase::tr("Why?"),
                    .run = [this] { game().askWhy(); },
                    .offered =
                        [this] {
                            return preferences().explainDetours() == "on-asking" &&
                                   desk_.showsJudging() && !isReplaying() &&
                                   !game().explains(desk_.disclosure()) && game().detourInView();
                        }});
    actions()->add({.id = "hint",
                    .title = Phrase::tr("Hint"),
                    .glyph = "hint",
                    .keys = "?; /",
                    .run = [this] { game().nextHint(); },
                    .enabled = [this] { return game().canHint(); },
                    .offered = helps,
                    .label =
                        [this] {
                            const Hint hint = game().hint();
                            return Phrase::tr("Hint") +
                                   (hint == Hint::None ? QString()
                                                       : QString(" %1/3").arg(qToUnderlying(hint)));
                        }});
    actions()->add({.id = "showFromHere",
                    .title = Phrase::tr("Show me from here"),
                    .run =
                        [this] {
                            shownFrom_ = game().movesMade();
                            game().showTheWay();
                        },
                    .enabled = [this] { return game().plan() && !game().isSolved(); },
                    .offered = helps,
                    .menu = Menu::Page});
    actions()->add({.id = "takeOver",
                    .title = Phrase::tr("Let me go on"),
                    .keys = "Space",
                    .run = [this] { game().transport().pause(); },
                    .offered = [this] { return game().isShowing(); }});
    actions()->add({.id = "backToMine",
                    .title = Phrase::tr("Back to where I was"),
                    .run = [this] { game().goTo(*shownFrom_); },
                    .offered = [this] { return shownFrom_ && *shownFrom_ < game().movesMade(); }});
    actions()->add({.id = "seeRecursion",
                    .title = Phrase::tr("See the recursion"),
                    .run =
                        [this] {
                            if (session_.showFromHere())
                                navigator_.open("watch");
                        },
                    .enabled = [this] { return game().plan() && !game().isSolved(); },
                    .offered = helps,
                    .menu = Menu::Page});
}

void PlayMode::addFinishActions() {
    const auto won = [this] { return isWon() && !isReplaying() && !reviewing_; };
    actions()->add({.id = "replay",
                    .title = Phrase::tr("Replay"),
                    .glyph = "play",
                    .run = [this] { game().replay(); },
                    .offered = won,
                    .menu = Menu::Page});
    actions()->add({.id = "stopReplay",
                    .title = Phrase::tr("Stop the replay"),
                    .glyph = "pause",
                    .run = [this] { game().transport().pause(); },
                    .offered = [this] { return isReplaying() && !game().isShowing(); }});
    actions()->add({.id = "tryAgain",
                    .title = Phrase::tr("Try again"),
                    .glyph = "restart",
                    .run = [this] { game().restart(); },
                    .offered = won});
    actions()->add(
        {.id = "oneMore",
         .title = Phrase::tr("One size up"),
         .run = [this] { setup_.grow(1); },
         .offered = [this,
                     won] { return won() && setup_.size() < kMaxSize && !desk_.isPartial(); }});
}

std::optional<Work> PlayMode::work() const {
    if (!game().holdsWork())
        return std::nullopt;
    Work work = workOf(game().saved());
    work.unfinished = work.unfinished && !game().isFiled();
    return work;
}

Phrase PlayMode::takeUp(const QJsonObject& content) {
    const auto attempt = attemptIn(content);
    if (!attempt)
        return attempt.error();
    session_.restore(*attempt);
    return {};
}

void PlayMode::openFile(const QString& path) {
    Phrase notice;
    const auto attempt = loadAttempt(path, &notice);
    if (!attempt) {
        notices_.notify(Phrase::tr("%1 was not opened.")
                            .with(QFileInfo(path).fileName())
                            .then(attempt.error()));
        return;
    }
    session_.restore(*attempt);
    game().markFiled(path);
    if (!notice.isEmpty())
        notices_.notify(notice);
    navigator_.open("play");
}

} // namespace hanoi
