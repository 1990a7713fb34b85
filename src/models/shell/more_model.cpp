#include "models/shell/more_model.h"

namespace hanoi {

MoreModel::MoreModel(const Preferences& preferences,
                     std::function<std::vector<UserAction*>()> actions)
    : ViewModel(preferences), actions_(std::move(actions)) {
    sections_.role("heading", &Section::heading)
        .role("offered", &Section::offered)
        .role("buttons", &Section::buttons)
        .role("choices", &Section::choices)
        .role("switches", &Section::switches);
    for (auto& section : entries_) {
        for (RowModel<Entry>& entries : section)
            entries.role("row", &Entry::action);
    }
    follow(preferences, &Preferences::chosen);
}

void MoreModel::refresh() {
    const std::array<Phrase, kSections> headings{
        Phrase::tr("This page"), Phrase::tr("Panes"),    Phrase::tr("Code"), Phrase::tr("Help"),
        Phrase::tr("Board"),     Phrase::tr("Language"), Phrase::tr("Look"), Phrase::tr("Window")};
    const std::vector<UserAction*> actions = actions_();
    std::vector<Section> sections;
    for (int section = 0; section < kSections; ++section) {
        std::array<std::vector<Entry>, Kinds> rows;
        bool offered = false;
        for (UserAction* action : actions) {
            const ActionRow& row = action->row();
            if (static_cast<int>(row.menu) != section + 1)
                continue;
            rows[!row.checked ? Button : row.exclusive ? Choice : Switch].push_back({action});
            offered = offered || action->isOffered();
        }
        auto& entries = entries_[section];
        for (const Kind kind : {Button, Choice, Switch})
            entries[kind].assign(std::move(rows[kind]));
        sections.push_back({label(headings[section]), offered, &entries[Button], &entries[Choice],
                            &entries[Switch]});
    }
    sections_.assign(std::move(sections));
}

} // namespace hanoi
