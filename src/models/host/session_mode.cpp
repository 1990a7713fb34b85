#include "models/host/session_mode.h"

namespace hanoi {

SessionMode::SessionMode(Preferences& preferences, Session& session, SetupModel& setup,
                         Navigator& navigator)
    : Mode(preferences), session_(session), setup_(setup), navigator_(navigator),
      desk_(preferences, session.replay()) {
    include(desk_);
    follow(desk_, &ViewModel::updated);
    follow(session.tables(), &Worker::progressed);
    connect(desk_.gray(), &GrayModel::stepAsked, this,
            [this](const Problem& problem, const Count& move) {
                session_.showMove(problem, move);
                navigator_.open("watch");
            });
    choiceRows().addBoardSwitches([this] { return &session_.problem().puzzle(); });
    actions()->add({.id = "counting",
                    .title = Phrase::tr("Rings 1 and 2 as one move"),
                    .run = [this] { setup_.switchCounting(); },
                    .offered = [this] { return setup_.hasSibling(); },
                    .menu = Menu::Board,
                    .checked = [this] { return session_.problem().puzzle().movesInPairs; }});
}

void SessionMode::addWholeAction(std::function<void()> run) {
    actions()->add({.id = "whole",
                    .title = Phrase::tr("Whole puzzle"),
                    .run = std::move(run),
                    .offered = [this] { return desk_.isPartial(); }});
}

} // namespace hanoi
