#pragma once

#include "lesson/field.h"
#include "lesson/lesson.h"

// The panes that have no puzzle.
namespace hanoi::lesson {

// The pane may have these fields beside those that every pane has.
void allowInPane(const Field& field, const QStringList& keys, const QStringList& newer = {});

void readTable(const Field& field, Pane& pane);
// It becomes a table.
void readRecord(const Field& field, Pane& pane);
void readList(const Field& field, Pane& pane);
void readBars(const Field& field, Pane& pane);
void readTitle(const Field& field, Pane& pane);
void readPicture(const Field& field, Pane& pane);
void readTimer(const Field& field, Pane& pane);

} // namespace hanoi::lesson
