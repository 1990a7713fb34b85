#pragma once

#include "check/reading/reading.h"
#include "core/count.h"
#include "models/shell/workspace.h"
#include "options/arguments.h"

#include <QSize>

namespace hanoi {

// What the command line asks of the window. Reading it needs no display.
struct Launch {
    Problem problem;
    QString mode = "watch";
    Stride stride = Stride::Move;
    std::optional<Count> step = {};
    QString file = {};
    QString lesson = {};
    std::optional<int> lessonPage = {}; // Counted from 1.
    bool edit = false;
    QSize size = {};
    QString screenshot = {};
    bool present = false;
    std::optional<Language> language = {};
    std::optional<check::Setting> task = {}; // For Check, if a puzzle flag is given.
};

Flags windowFlags();
QString windowHelp(Language language);
Result<Launch, Phrase> readLaunch(const Arguments& arguments);
void carryOut(const Launch& launch, Workspace& workspace);

} // namespace hanoi
