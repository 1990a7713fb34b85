#pragma once

#include "check/class_folder.h"

#include <QJsonObject>

namespace hanoi::check {

// A class's folder with all that the teacher has decided about marking it.
struct SavedClass {
    QString folder;
    Setting setting;
    Corrections corrections;
};

QJsonObject jsonOf(const SavedClass& saved);
std::optional<SavedClass> classIn(const QJsonObject& object);

} // namespace hanoi::check
