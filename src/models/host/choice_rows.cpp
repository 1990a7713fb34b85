#include "models/host/choice_rows.h"

#include <map>

namespace hanoi {

namespace {

std::pair<Phrase, Menu> switchNamed(std::string_view key) {
    static const std::map<std::string_view, std::pair<Phrase, Menu>> switches{
        {"showTree", {Phrase::tr("Recursion tree"), Menu::Panes}},
        {"showCode", {Phrase::tr("Code"), Menu::Panes}},
        {"showStack", {Phrase::tr("Call stack"), Menu::Panes}},
        {"showOutput", {Phrase::tr("Output"), Menu::Panes}},
        {"growTree", {Phrase::tr("Grow the tree call by call"), Menu::Panes}},
        {"showPlan", {Phrase::tr("The plan"), Menu::Panes}},
        {"showMoves", {Phrase::tr("My moves"), Menu::Panes}},
        {"showPlot", {Phrase::tr("Plot of moves to go"), Menu::Panes}},
        {"showMap", {Phrase::tr("Map of positions"), Menu::Panes}},
        {"showGray", {Phrase::tr("Gray code"), Menu::Panes}},
        {"showBinary", {Phrase::tr("Gray code"), Menu::Panes}},
        {"showJudging", {Phrase::tr("Counts and marks"), Menu::Help}},
        {"showHints", {Phrase::tr("Hints"), Menu::Help}},
        {"showReasons", {Phrase::tr("Why a move is refused"), Menu::Help}},
        {"showMovable", {Phrase::tr("Rings that can move"), Menu::Help}},
        {"twinNumbers", {Phrase::tr("Number the twin discs"), Menu::Board}},
        {"ringBeads", {Phrase::tr("Rings as beads"), Menu::Board}},
        {"ringMirror", {Phrase::tr("Ring 1 on the right"), Menu::Board}},
        {"slowMotion", {Phrase::tr("Slow motion"), Menu::Board}},
        {"circledPegs", {Phrase::tr("Pegs as ① ② ③"), Menu::Board}},
        {"reducedMotion", {Phrase::tr("Reduce motion"), Menu::Look}}};
    return switches.at(key);
}

} // namespace

void ChoiceRows::addSwitches(std::initializer_list<const char*> keys,
                             const Condition& offered) const {
    for (const char* key : keys) {
        const auto isOn = [&chosen = preferences_, key] { return chosen.property(key).toBool(); };
        const auto [title, menu] = switchNamed(key);
        actions_.add(
            {.id = key,
             .title = title,
             .run = [&chosen = preferences_, key, isOn] { chosen.setProperty(key, !isOn()); },
             .offered = offered,
             .menu = menu,
             .checked = isOn});
    }
}

void ChoiceRows::addBoardSwitches(const std::function<const Puzzle*()>& puzzle) const {
    const auto when = [&](bool (*suits)(const Puzzle&)) {
        return [puzzle, suits] { return puzzle() != nullptr && suits(*puzzle()); };
    };
    addSwitches({"circledPegs"}, when([](const Puzzle& shown) { return shown.board->hasPegs; }));
    addSwitches({"twinNumbers"},
                when([](const Puzzle& shown) { return shown.twins == Twins::Interchangeable; }));
    addSwitches({"ringBeads", "ringMirror"},
                when([](const Puzzle& shown) { return shown.board->formsLine; }));
    addSwitches({"slowMotion"},
                when([](const Puzzle& shown) { return shown.board->hasSlowMotion(); }));
}

void ChoiceRows::addChoice(const char* key, const QString& value, const Phrase& title, Menu menu,
                           const Condition& offered) const {
    actions_.add(
        {.id = value,
         .title = title,
         .run = [&chosen = preferences_, key, value] { chosen.setProperty(key, value); },
         .offered = offered,
         .menu = menu,
         .checked = [&chosen = preferences_, key, value] { return chosen.property(key) == value; },
         .exclusive = true});
}

void ChoiceRows::addCodeForms(const Condition& offered) const {
    addChoice("codeForm", "words", Phrase::tr("Words"), Menu::Code, offered);
    addChoice("codeForm", "cpp", QString("C++"), Menu::Code, offered);
    addChoice("codeForm", "python", QString("Python"), Menu::Code, offered);
}

void ChoiceRows::addDetourChoices(const Condition& offered) const {
    addChoice("explainDetours", "at-once", Phrase::tr("Explain detours at once"), Menu::Help,
              offered);
    addChoice("explainDetours", "on-asking", Phrase::tr("When I ask"), Menu::Help, offered);
    addChoice("explainDetours", "at-the-end", Phrase::tr("At the end"), Menu::Help, offered);
}

void ChoiceRows::addThemes() const {
    addChoice("theme", "light", Phrase::tr("Light"), Menu::Look);
    addChoice("theme", "dark", Phrase::tr("Dark"), Menu::Look);
    addChoice("theme", "high-contrast", Phrase::tr("High contrast"), Menu::Look);
}

// Each is named in itself, for whoever cannot read the present one.
void ChoiceRows::addLanguages() const {
    const auto add = [this](const QString& id, const QString& name, Language language) {
        actions_.add({.id = id,
                      .title = name,
                      .run = [&chosen = preferences_, language] { chosen.setLanguage(language); },
                      .menu = Menu::Language,
                      .checked = [&chosen = preferences_,
                                  language] { return chosen.language() == language; },
                      .exclusive = true});
    };
    add("chinese", "中文", Language::Chinese);
    add("english", "English", Language::English);
    add("chineseFirst", "中文 + English", Language::Both);
    add("englishFirst", "English + 中文", Language::BothEnglishFirst);
}

} // namespace hanoi
