#pragma once

#include "check/class_folder.h"

#include <QJsonObject>

namespace hanoi::check {

// As Recent work keeps it: see docs/saved-work.md.
QJsonObject jsonOf(const ClassFolder& saved);
std::optional<ClassFolder> classIn(const QJsonObject& object);
// The task alone, under the keys that a class gives it.
QJsonObject withTask(QJsonObject object, const Setting& task);
std::optional<Setting> taskIn(const QJsonObject& object);

} // namespace hanoi::check
