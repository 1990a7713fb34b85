#include "models/modes/watch/watch_mode.h"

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
    choiceRows().addSwitches({"showOutput"}, [this] { return choices()->showCode(); });
    choiceRows().addSwitches({"growTree"}, [this] { return choices()->showTree(); });
    choiceRows().addSwitches({"showGray"}, [this] { return desk_.formsLine(); });
    choiceRows().addCodeForms([this] { return choices()->showCode(); });
    connect(desk_.transport(), &TransportModel::practiceAsked, this, [this](const Stage& stage) {
        session_.practise(stage);
        navigator_.open("play");
    });
}

} // namespace hanoi
