#include "models/modes/play/play_mode.h"

#include "layout/map_patch.h"
#include "saving/attempt_file.h"

#include <QFileInfo>

namespace hanoi {

PlayMode::PlayMode(Preferences& preferences, Session& session, SetupModel& setup,
                   Navigator& navigator, RecentWork& recent, Notices& notices)
    : SessionMode(preferences, session, setup, navigator), notices_(notices),
      inHand_(recent, [this] { return work(); }) {
    desk_.setGame(&game());
    follow(game().transport(), &Transport::playingChanged);
    connect(&session, &Session::problemChanged, this, [this] {
        if (isShown())
            session_.prepareSolver();
    });
    connect(&game(), &Game::aboutToBeReplaced, &inHand_, &WorkInHand::makeWay);
    connect(&game(), &Game::aboutToBranch, &inHand_, &WorkInHand::setAside);
    connect(&game(), &Game::arrived, &inHand_, &WorkInHand::noteChange);
    for (const auto change : {&Game::hinted, &Game::playerChanged, &Game::filed})
        connect(&game(), change, &inHand_, &WorkInHand::noteChange);
    addMoveActions();
    addHelpActions();
    addFinishActions();
    choiceRows().addSwitches({"showPlan"}, [this] { return choices()->showHints(); });
    choiceRows().addSwitches({"showMoves", "showPlot", "showJudging", "showHints", "showReasons"});
    choiceRows().addSwitches({"showMap"}, [this] { return hasMap(session_.problem().puzzle()); });
    choiceRows().addSwitches({"showGray", "showMovable"}, [this] { return desk_.formsLine(); });
}

void PlayMode::addMoveActions() {
    actions()->add({.id = "pegKeys",
                    .title = Phrase::tr("take from a peg, put on a peg"),
                    .offered = [this] { return !desk_.board()->kind().movesNamePiece; },
                    .takes = [this](const KeyPress& press) { return desk_.board()->press(press); },
                    .keyRange = QString("A–H, 1–8")});
    actions()->add({.id = "ringKeys",
                    .title = Phrase::tr("a ring; rings 1 and 2 together"),
                    .offered = [this] { return desk_.board()->kind().movesNamePiece; },
                    .takes = [this](const KeyPress& press) { return desk_.board()->press(press); },
                    .keyRange = QString("1–64, 0")});
    actions()->add(
        {.id = "putBack", .title = Phrase::tr("put it back"), .keyRange = QString("Esc")});
    actions()->add(desk_.play()->undoAction("undo", QString("Z; ") + kBackKeys));
    actions()->add({.id = "redo",
                    .title = Phrase::tr("Redo"),
                    .glyph = "redo",
                    .keys = QString("Y; Shift+Z; ") + kOnKeys,
                    .repeats = true,
                    .run = [this] { game().goTo(game().movesMade() + 1); },
                    .enabled = [this] { return !game().transport().isFinished(); }});
    actions()->add(desk_.play()->restartAction("restartAttempt", "Home"));
    addWholeAction([this] { session_.playWhole(); });
}

void PlayMode::addHelpActions() {
    const auto helps = [this] { return preferences().showHints() && !isReplaying() && !isWon(); };
    actions()->add(
        {.id = "detour",
         .title = Phrase::tr("Back to first detour"),
         .run = [this] { game().goTo(*game().firstDetour() - 1); },
         .offered =
             [this] { return !isReplaying() && desk_.showsJudging() && game().firstDetour(); }});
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
                            if (session_.showFromHere())
                                navigator_.open("watch");
                        },
                    .enabled = [this] { return game().plan() && !game().isSolved(); },
                    .offered = helps,
                    .menu = Menu::Page});
}

void PlayMode::addFinishActions() {
    const auto won = [this] { return isWon() && !isReplaying(); };
    actions()->add({.id = "replay",
                    .title = Phrase::tr("Replay"),
                    .glyph = "play",
                    .run = [this] { game().replay(); },
                    .offered = won});
    actions()->add({.id = "stopReplay",
                    .title = Phrase::tr("Stop the replay"),
                    .glyph = "pause",
                    .run = [this] { game().transport().pause(); },
                    .offered = [this] { return isReplaying(); }});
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
    const auto attempt = loadAttempt(path);
    if (!attempt) {
        notices_.notify(Phrase::tr("%1 was not opened.")
                            .with(QFileInfo(path).fileName())
                            .then(attempt.error()));
        return;
    }
    session_.restore(*attempt);
    game().markFiled(path);
    navigator_.open("play");
}

} // namespace hanoi
