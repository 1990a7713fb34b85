#include "saving/saved_blanks.h"

#include <QJsonArray>

namespace hanoi {

QJsonObject jsonOf(const SavedBlanks& saved) {
    QJsonArray blanks;
    for (int blank = 0; blank < Draft::kBlanks; ++blank)
        blanks.append(saved.draft.at(blank));
    return {{"blanks", blanks},
            {"n", saved.discs},
            {"from", saved.from},
            {"to", saved.to},
            {"own", saved.isOwn}};
}

std::optional<SavedBlanks> blanksIn(const QJsonObject& object) {
    const auto isOneOfThree = [](int choice) { return choice >= 0 && choice < 3; };
    const QJsonArray blanks = object["blanks"].toArray();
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
