#include "models/modes/watch/watch_mode.h"

#include "layout/map_patch.h"

namespace hanoi {

WatchMode::WatchMode(Preferences& preferences, Session& session, SetupModel& setup,
                     Navigator& navigator)
    : SessionMode(preferences, session, setup, navigator) {
    desk_.transport()->addCallActions(*actions());
    addWholeAction([this] { session_.watchWhole(); });
    actions()->add({.id = "tryFromHere",
                    .title = Phrase::tr("Let me try from here"),
                    .run =
                        [this] {
                            session_.tryFromHere();
                            navigator_.open("play");
                        },
                    .menu = Menu::Page});
    choiceRows().addSwitches({"showTree", "showCode", "showStack"});
    // Beside the map there is room for only two panes in the lower row.
    const auto hasRoom = [this](bool besideGray) {
        return !choices()->showMap() || !hasMap(session_.problem().puzzle()) ||
               !choices()->showCode() || !(choices()->showStack() || besideGray);
    };
    choiceRows().addSwitches({"showOutput"}, [this, hasRoom] {
        return choices()->showCode() && hasRoom(desk_.formsLine() && choices()->showGray());
    });
    choiceRows().addSwitches({"growTree"}, [this] { return choices()->showTree(); });
    choiceRows().addSwitches({"showMap"}, [this] { return hasMap(session_.problem().puzzle()); });
    choiceRows().addSwitches({"showGray"},
                             [this, hasRoom] { return desk_.formsLine() && hasRoom(false); });
    choiceRows().addCodeForms([this] { return choices()->showCode(); });
    connect(desk_.transport(), &TransportModel::practiceAsked, this, [this](const Stage& stage) {
        session_.practise(stage);
        navigator_.open("play");
    });
}

} // namespace hanoi
