#pragma once

#include "core/puzzle.h"
#include "text/phrase.h"

namespace hanoi {

class Mode;
class Navigator;
class Notices;
class Preferences;
class RecentWork;
class Session;
class SetupModel;

// Where a run keeps the user's settings and work. Without folders it reads and writes nothing.
struct Storage {
    QString settingsFolder = {};
    QString dataFolder = {};
    bool readOnly = false;
};

// All that the window can lend. A mode's declaration picks out what that mode needs.
struct Services {
    Preferences& preferences;
    Session& session;
    SetupModel& setup;
    RecentWork& recent;
    Notices& notices;
    Navigator& navigator;
    const Storage& storage;
};

// All that the window knows of a mode before it is opened. The folder models/modes/NAME defines
// `ModeKind modes::NAME()` in its declaration.cpp, and the build finds it there.
struct ModeKind {
    // Main ones can be named by --mode. The menu offers an extra one while it suits the puzzle.
    enum class Button { Main, Extra };

    Phrase title;
    Button button = Button::Main;
    int order = 0;
    // The mode whose button stands for this one too, if it has none of its own.
    QString halfOf = {};
    // It shows the workspace's problem, so a choice of puzzle or size is seen there at once.
    bool followsPuzzle = false;
    bool (*suits)(const Puzzle&) = nullptr;
    // How much it wants to open this file. The highest claim above 0 gets it.
    int (*claimOn)(const QString& path, bool isOpen) = nullptr;
    std::unique_ptr<Mode> (*make)(const Services&);
    QString id = {}; // Its folder's name, which the build fills in.
};

} // namespace hanoi
