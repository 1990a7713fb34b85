#pragma once

#include "core/problem.h"
#include "text/phrase.h"

#include <QJsonObject>

// What can be done to one page. Each gives the changed page, or the same one if it cannot be done.
// A step, a choice, a line or a pane is named by its field.
namespace hanoi::lesson {

enum class Layout { Words, Picture, Question, Board, Replay };
enum class StepKind { Sentence, Choices, Number };

// A picture's page has a drawing until it is given an image.
QJsonObject newPage(Layout layout);

bool hasRoomForStep(const QJsonObject& page);
// It becomes the step with this number.
QJsonObject withStep(const QJsonObject& page, int number, StepKind kind);
// Whatever else the step did, such as playing the board, it still does.
QJsonObject withoutWords(const QJsonObject& page, const QString& step);

QJsonObject withChoice(const QJsonObject& page, const QString& step);
// If it was the right one, the first becomes that.
QJsonObject withoutChoice(const QJsonObject& page, const QString& choice);
QJsonObject withRightChoice(const QJsonObject& page, const QString& choice);
// A number or an expression. A foreseen mistake of the same value goes.
QJsonObject withAnswer(const QJsonObject& page, const QString& step, const QString& answer);

QJsonObject withLineAfter(const QJsonObject& page, const QString& line);
QJsonObject withoutLine(const QJsonObject& page, const QString& line);

bool hasRoomForPane(const QJsonObject& page);
// A picture or a board, after the other panes.
QJsonObject withPane(const QJsonObject& page, Layout layout);
// With the last board go its views, and the moves of the steps.
QJsonObject withoutPane(const QJsonObject& page, const QString& pane);
bool takesImage(const QJsonObject& page, const QString& pane);
QJsonObject withImage(const QJsonObject& page, const QString& pane, const QString& name);
// A step that played the old board to its end does the same with the new.
QJsonObject withBoard(const QJsonObject& page, const QString& pane, const Problem& problem);

} // namespace hanoi::lesson
