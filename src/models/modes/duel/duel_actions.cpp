#include "models/modes/duel/duel_mode.h"

namespace hanoi {
namespace {

const std::array<QString, 2> kPlaceKeys{"QWERTASDFG", "YUIOPHJKL;"};

} // namespace

QStringList DuelMode::keys() const {
    QStringList keys;
    for (const QString& all : kPlaceKeys)
        keys.append(all.left(sides_[0].desk.board()->pickCount()).split("").join(' ').trimmed());
    return keys;
}

void DuelMode::addRaceActions() {
    const auto start = [this] {
        clearBoards();
        referee_.start();
    };
    actions()->add(
        {.id = "startRace",
         .title = Phrase::tr("Start the race"),
         .glyph = "flag",
         .keys = "Space",
         .run = start,
         .enabled = [this] { return !sides_[0].game.attempt().isSolvedAfter(0); },
         .offered = [this] { return !comparing_ && !referee_.isTimed() && !isSettled(); }});
    actions()->add({.id = "cancelRace",
                    .title = Phrase::tr("Not ready yet"),
                    .run = [this] { referee_.reset(); },
                    .offered = [this] { return countdown() > 0; }});
    actions()->add({.id = "endRace",
                    .title = Phrase::tr("End the race"),
                    .run = [this] { setEnded(true); },
                    .offered =
                        [this] {
                            return takesMoves() && !isSettled() &&
                                   (referee_.isTimed() ||
                                    referee_.ruling().kind == Ruling::Waiting);
                        }});
    actions()->add({.id = "resumeRace",
                    .title = Phrase::tr("Let them play on"),
                    .glyph = "undo",
                    .run = [this] { setEnded(false); },
                    .offered = [this] { return !comparing_ && referee_.isEnded(); }});
    actions()->add({.id = "nextPair",
                    .title = Phrase::tr("Next pair"),
                    .glyph = "on",
                    .run =
                        [this] {
                            clearBoards();
                            players_.makeWayForNextPair();
                        },
                    .offered = [this] { return isSettled(); }});
    actions()->add({.id = "raceAgain",
                    .title = Phrase::tr("Race again"),
                    .run = start,
                    .offered = [this] { return isSettled(); },
                    .menu = Menu::Page});
    actions()->add({.id = "compareDuel",
                    .title = Phrase::tr("Compare the ways"),
                    .run = [this] { setComparing(!comparing_); },
                    .offered =
                        [this] {
                            return referee_.movesOf(0) > 0 && referee_.movesOf(1) > 0 &&
                                   (isSettled() || !referee_.isTimed());
                        },
                    .label =
                        [this] {
                            return comparing_ && isSettled() ? Phrase::tr("Back to the result")
                                   : comparing_              ? Phrase::tr("Back to the boards")
                                                             : Phrase::tr("Compare the ways");
                        }});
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
        // A finish stands, so that a stray tap cannot change the result.
        row.enabled = [this, side] {
            return takesMoves() && referee_.movesOf(side) > 0 && !referee_.hasFinished(side);
        };
        actions()->add(std::move(row));
    }
}

} // namespace hanoi
