#pragma once

#include "core/program/draft.h"

#include <QJsonObject>

namespace hanoi {

// The blanks of Build with the tower that they are run on: kept, or handed over by another mode.
struct SavedBlanks {
    Draft draft;
    int discs = 3;
    int from = 0;
    int to = 2;
    bool isOwn = false; // The student has filled some of them herself.
};

QJsonObject jsonOf(const SavedBlanks& saved);
std::optional<SavedBlanks> blanksIn(const QJsonObject& object);

} // namespace hanoi
