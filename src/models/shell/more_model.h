#pragma once

#include "models/common/actions.h"

namespace hanoi {

// The sheet behind the button ⋯: every offered row of the mode's table and the window's that names
// a section of it.
class MoreModel : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(QAbstractItemModel* sections READ sections CONSTANT)

public:
    MoreModel(const Preferences& preferences, std::function<std::vector<UserAction*>()> actions);

    QAbstractItemModel* sections() { return &sections_; }

protected:
    void refresh() override;

private:
    struct Entry {
        UserAction* action;
    };
    struct Section {
        QString heading;
        bool offered;
        QAbstractItemModel* buttons;
        QAbstractItemModel* choices;
        QAbstractItemModel* switches;
    };
    enum Kind { Button, Choice, Switch, Kinds };
    static constexpr int kSections = static_cast<int>(Menu::Window);

    std::function<std::vector<UserAction*>()> actions_;
    std::array<std::array<RowModel<Entry>, Kinds>, kSections> entries_;
    RowModel<Section> sections_;
};

} // namespace hanoi
