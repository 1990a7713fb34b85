#pragma once

#include "text/phrase.h"

#include <QKeyCombination>
#include <functional>

namespace hanoi {

struct KeyPress {
    QKeyCombination keys;
    QString text = {};
    bool isAutoRepeat = false;
    bool whilePresenting = false;
};

// A presenter's remote sends any of these.
inline constexpr auto kOnKeys = "Right; Down; PgDown";
inline constexpr auto kBackKeys = "Left; Up; PgUp; Backspace";
inline constexpr auto kEnterKeys = "Return; Enter";

// The sections of the sheet behind the button ⋯, in their order.
enum class Menu { None, Page, Panes, Code, Help, Board, Language, Look, Window };

// One thing that the user can do. The row feeds its button, its keys and its line on the F1 sheet.
struct ActionRow {
    QString id; // Also its button's objectName.
    Phrase title;
    QString glyph = {};
    bool glyphAlone = false; // The button leaves the title to a screen reader.
    Phrase meaning = {};     // For the sheet, where the title would not do.
    // As in "Right; Ctrl+Y". Holding one down does it again only if it `repeats`.
    QString keys = {};
    QString keysWhilePresenting = {};
    bool repeats = false;
    // Without it, the action only tells QML that it was triggered, for a dialog to open.
    std::function<void()> run = {};
    std::function<bool()> enabled = {};
    // While this is false the button is hidden and the keys are left to other rows.
    std::function<bool()> offered = {};
    // For a title that changes.
    std::function<Phrase()> label = {};
    // For a range of keys, such as the pegs' letters: acts on a key and says whether it was one.
    std::function<bool(const KeyPress&)> takes = {};
    Phrase keyRange = {};
    // Where the sheet lists it, if the page has no room for its button.
    Menu menu = Menu::None;
    // With this it is a switch or, if it is `exclusive`, one of a set of choices.
    std::function<bool()> checked = {};
    bool exclusive = false;
};

} // namespace hanoi
