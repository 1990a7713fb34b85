#pragma once

#include "lesson/fault.h"

#include <QJsonObject>

// Reaches into a lesson's JSON by the names that a Site uses, such as "steps[2].choices[1].text".
namespace hanoi::lesson {

// Undefined if there is none.
QJsonValue valueAt(const QJsonObject& root, const QString& field);
// What should hold it is made if it is missing. The item just past a list's end is added to it.
QJsonObject withValue(const QJsonObject& root, const QString& field, const QJsonValue& value);
// Later items of a list move up.
QJsonObject without(const QJsonObject& root, const QString& field);
int lengthAt(const QJsonObject& root, const QString& list);

// From the top of the file.
QString pathOf(const Site& site);
// "steps[2]" from "steps" and 2.
QString itemOf(const QString& list, int number);
// "steps[2]" of "steps[2].say", and "steps" of that.
QString holderOf(const QString& field);
// The last name in it: "choices" of "steps[2].choices[1]".
QString keyOf(const QString& field);
// The number of the item of this list that the field is or lies in, or 0.
int numberIn(const QString& field, const QString& list);

} // namespace hanoi::lesson
