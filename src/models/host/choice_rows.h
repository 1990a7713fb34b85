#pragma once

#include "core/puzzle.h"
#include "models/common/actions.h"

namespace hanoi {

// Rows of a table of actions that set the user's preferences. A mode adds those that make a
// difference to it, and the sheet behind ⋯ shows them while they are offered.
class ChoiceRows {
public:
    using Condition = std::function<bool()>;

    ChoiceRows(Actions& actions, Preferences& preferences)
        : actions_(actions), preferences_(preferences) {}

    // For preferences that are on or off, by their keys in the settings.
    void addSwitches(std::initializer_list<const char*> keys, const Condition& offered = {}) const;
    // Those that change how the board of this puzzle looks. It may be null.
    void addBoardSwitches(const std::function<const Puzzle*()>& puzzle) const;
    void addCodeForms(const Condition& offered = {}) const;
    void addDetourChoices(const Condition& offered) const;
    void addLanguages() const;
    void addThemes() const;

private:
    void addChoice(const char* key, const QString& value, const Phrase& title, Menu menu,
                   const Condition& offered = {}) const;

    Actions& actions_;
    Preferences& preferences_;
};

} // namespace hanoi
