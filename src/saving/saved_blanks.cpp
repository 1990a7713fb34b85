#include "saving/saved_blanks.h"

#include <QJsonArray>

namespace hanoi {

QJsonObject jsonOf(const SavedBlanks& saved) {
    QJsonArray blanks;
    QJsonArray more;
    for (int blank = 0; blank < Draft::kBlanks; ++blank)
        (blank < Draft::kAction ? blanks : more).append(saved.draft.at(blank));
    return {{"blanks", blanks},   {"more-blanks", more}, {"n", saved.discs},
            {"from", saved.from}, {"to", saved.to},      {"own", saved.isOwn}};
}

std::optional<SavedBlanks> blanksIn(const QJsonObject& object) {
    const auto isOneOfThree = [](int choice) { return choice >= 0 && choice < 3; };
    QJsonArray blanks = object["blanks"].toArray();
    if (blanks.size() != Draft::kAction)
        return std::nullopt;
    // Without the further blanks, the base case has the action that suits it and each call has n
    // - 1.
    const int base = blanks[Draft::kBase].toInt(Draft::kEmpty);
    const int action = isOneOfThree(base)
                           ? static_cast<int>(rightAction(static_cast<BaseCase>(base)))
                           : Draft::kEmpty;
    const int size = static_cast<int>(CallSize::OneLess);
    for (const auto& choice : object["more-blanks"].toArray({action, size, size}))
        blanks.append(choice);
    SavedBlanks saved{{},
                      object["n"].toInt(),
                      object["from"].toInt(-1),
                      object["to"].toInt(-1),
                      object["own"].toBool()};
    if (blanks.size() != Draft::kBlanks || saved.discs < 1 || !isOneOfThree(saved.from) ||
        !isOneOfThree(saved.to) || saved.from == saved.to)
        return std::nullopt;
    for (int blank = 0; blank < Draft::kBlanks; ++blank) {
        if (const int choice = blanks[blank].toInt(Draft::kEmpty); isOneOfThree(choice))
            saved.draft.fill(blank, choice);
        else if (choice != Draft::kEmpty)
            return std::nullopt;
    }
    return saved;
}

} // namespace hanoi
