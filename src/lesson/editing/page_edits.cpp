#include "lesson/editing/page_edits.h"

#include "core/request.h"
#include "lesson/editing/field_path.h"
#include "lesson/editing/typed_text.h"
#include "lesson/step_reader.h"

#include <QJsonArray>

namespace hanoi::lesson {
namespace {

QJsonObject emptyChoice() {
    return {{"text", ""}, {"why", textSaying(Phrase::tr("Not quite. Think again."))}};
}

QJsonObject newStep(StepKind kind) {
    const QJsonValue praise = textSaying(Phrase::tr("That is right!"));
    if (kind == StepKind::Sentence)
        return {{"say", ""}};
    if (kind == StepKind::Number)
        return {{"ask", ""},
                {"answer", "classic(3)"},
                {"why", praise},
                {"hint", emptyChoice().value("why")}};
    const QJsonObject right{{"text", ""}, {"why", praise}, {"right", true}};
    return {{"ask", ""}, {"choices", QJsonArray{right, emptyChoice()}}};
}

QJsonObject newPane(Layout layout) {
    if (layout == Layout::Picture)
        return {{"type", "picture"}, {"picture", "play"}};
    return {{"type", "board"}, {"size", 3}, {"play", true}};
}

QJsonObject withItem(const QJsonObject& page, const QString& list, int number,
                     const QJsonValue& item) {
    QJsonArray items = valueAt(page, list).toArray();
    items.insert(std::clamp<qsizetype>(number - 1, 0, items.size()), item);
    return withValue(page, list, items);
}

Count numberOf(const QJsonValue& value) {
    Reading reading;
    return Field(reading, value).number();
}

struct Panes {
    Page page;
    PanesRead read;
};

Panes panesOf(const QJsonObject& page) {
    Reading reading;
    reading.version = 2;
    Panes panes;
    panes.read = readPanes(Field(reading, page)["panes"], panes.page);
    return panes;
}

// Changes each step. One that is left with nothing to do goes.
QJsonObject withSteps(QJsonObject page, const std::function<void(QJsonObject&)>& change) {
    QJsonArray steps;
    for (const auto& item : page.value("steps").toArray()) {
        QJsonObject step = item.toObject();
        change(step);
        if (!step.isEmpty())
            steps.append(step);
    }
    page.insert("steps", steps.isEmpty() ? QJsonValue::Undefined : QJsonValue(steps));
    return page;
}

// No step reveals more than is left.
QJsonObject withRevealsThatFit(const QJsonObject& page) {
    int left = 0;
    for (const Pane& pane : panesOf(page).page.panes)
        left += pane.hidden;
    return withSteps(page, [&](QJsonObject& step) {
        const int wanted = numberOf(step.value("reveal")).clamped(0, kMostBeats);
        if (wanted > left)
            step.insert("reveal", left > 0 ? QJsonValue(left) : QJsonValue::Undefined);
        left = std::max(0, left - wanted);
    });
}

// How many of a list's lines show from the start changes with one of those lines.
QJsonObject withShownMoved(const QJsonObject& page, const QString& line, int by) {
    const QString shown = holderOf(holderOf(line)) + ".shown";
    const int count = numberOf(valueAt(page, shown)).clamped(0, kMostLines);
    return numberIn(line, "lines") <= count ? withValue(page, shown, count + by) : page;
}

} // namespace

QJsonObject newPage(Layout layout) {
    const auto titled = [](const Phrase& title, const QJsonArray& panes) {
        return QJsonObject{{"title", textSaying(title)}, {"panes", panes}};
    };
    QJsonObject page;
    switch (layout) {
    case Layout::Words:
        return titled(Phrase::tr("To remember"),
                      {QJsonObject{{"type", "list"}, {"lines", QJsonArray{""}}, {"shown", 1}}});
    case Layout::Picture: return titled(Phrase::tr("Look closely"), {newPane(layout)});
    case Layout::Question:
        return withStep(
            titled(Phrase::tr("Think about it"), {QJsonObject{{"type", "board"}, {"size", 3}}}), 1,
            StepKind::Choices);
    case Layout::Board:
        page = titled(Phrase::tr("Your turn", "a page's title"), {newPane(layout)});
        page["text"] = textSaying(Phrase::tr("Try it. How few moves can you manage?"));
        break;
    case Layout::Replay:
        page =
            titled(Phrase::tr("See how it is done"),
                   {QJsonObject{{"type", "board"}, {"size", 3}, {"timeline", true}, {"width", 2}},
                    QJsonObject{{"type", "tree"}, {"width", 3}}});
        page["text"] = textSaying(Phrase::tr("Each large task is made of smaller ones."));
        page["steps"] = QJsonArray{QJsonObject{{"play", "end"}}};
        break;
    }
    return page;
}

bool hasRoomForStep(const QJsonObject& page) {
    return lengthAt(page, "steps") < kMostSteps;
}

QJsonObject withStep(const QJsonObject& page, int number, StepKind kind) {
    return hasRoomForStep(page) ? withItem(page, "steps", number, newStep(kind)) : page;
}

QJsonObject withoutWords(const QJsonObject& page, const QString& step) {
    QJsonObject rest = valueAt(page, step).toObject();
    for (const char* key : {"say", "ask", "choices", "answer", "why", "wrong", "hint"})
        rest.remove(key);
    return rest.isEmpty() ? without(page, step) : withValue(page, step, rest);
}

QJsonObject withChoice(const QJsonObject& page, const QString& step) {
    const int count = lengthAt(page, step + ".choices");
    return count == 0 || count >= kMostChoices
               ? page
               : withItem(page, step + ".choices", count + 1, emptyChoice());
}

QJsonObject withoutChoice(const QJsonObject& page, const QString& choice) {
    const QString choices = holderOf(choice);
    if (lengthAt(page, choices) <= kFewestChoices)
        return page;
    return valueAt(page, choice + ".right").toBool()
               ? withRightChoice(without(page, choice), itemOf(choices, 1))
               : without(page, choice);
}

QJsonObject withRightChoice(const QJsonObject& page, const QString& choice) {
    const QJsonValue praise = newStep(StepKind::Number).value("why");
    const QJsonValue doubt = emptyChoice().value("why");
    QJsonObject changed = page;
    for (int number = 1; number <= lengthAt(page, holderOf(choice)); ++number) {
        const QString each = itemOf(holderOf(choice), number);
        const bool isRight = each == choice;
        changed =
            isRight ? withValue(changed, each + ".right", true) : without(changed, each + ".right");
        // A reason that she has not written herself follows the tick.
        if (valueAt(page, each + ".why") == (isRight ? doubt : praise))
            changed = withValue(changed, each + ".why", isRight ? praise : doubt);
    }
    return changed;
}

QJsonObject withAnswer(const QJsonObject& page, const QString& step, const QString& answer) {
    QJsonObject changed = withValue(page, step + ".answer", answer);
    for (int number = lengthAt(page, step + ".wrong"); number > 0; --number) {
        const QString wrong = itemOf(step + ".wrong", number);
        if (numberOf(valueAt(page, wrong + ".answer")) == numberOf(answer))
            changed = without(changed, wrong);
    }
    return changed;
}

QJsonObject withLineAfter(const QJsonObject& page, const QString& line) {
    if (lengthAt(page, holderOf(line)) >= kMostLines)
        return page;
    return withShownMoved(withItem(page, holderOf(line), numberIn(line, "lines") + 1, ""), line, 1);
}

QJsonObject withoutLine(const QJsonObject& page, const QString& line) {
    if (lengthAt(page, holderOf(line)) <= 1)
        return page;
    return withRevealsThatFit(withShownMoved(without(page, line), line, -1));
}

bool hasRoomForPane(const QJsonObject& page) {
    const QJsonArray panes = page["panes"].toArray();
    return panes.size() < kMostPanes - 1 && std::ranges::none_of(panes, [](const QJsonValue& pane) {
               return pane["type"] == "title";
           });
}

QJsonObject withPane(const QJsonObject& page, Layout layout) {
    if (!hasRoomForPane(page))
        return page;
    const int count = lengthAt(page, "panes");
    QJsonObject pane = newPane(layout);
    // It stands beside the last one, and is as wide.
    const QJsonObject last = valueAt(page, itemOf("panes", count)).toObject();
    for (const char* key : {"width", "row"})
        pane.insert(key, last[key]);
    if (last.contains("column"))
        pane["column"] = std::min(last["column"].toInt() + 1, 3);
    return withItem(page, "panes", count + 1, pane);
}

QJsonObject withoutPane(const QJsonObject& page, const QString& pane) {
    QJsonObject changed = without(page, pane);
    const auto typeAt = [&](int number) {
        return valueAt(changed, itemOf("panes", number) + ".type").toString();
    };
    for (int number = 1; number <= lengthAt(changed, "panes"); ++number) {
        if (typeAt(number) == "board")
            return withRevealsThatFit(changed);
    }
    for (int number = lengthAt(changed, "panes"); number > 0; --number) {
        if (isViewOfBoard(typeAt(number)))
            changed = without(changed, itemOf("panes", number));
    }
    changed.remove("narrate");
    return withRevealsThatFit(withSteps(changed, [](QJsonObject& step) {
        for (const QString& action : boardActions())
            step.remove(action);
    }));
}

bool takesImage(const QJsonObject& page, const QString& pane) {
    const QJsonValue type = valueAt(page, pane + ".type");
    return type == "picture" || type == "title";
}

QJsonObject withImage(const QJsonObject& page, const QString& pane, const QString& name) {
    return takesImage(page, pane)
               ? withValue(without(page, pane + ".picture"), pane + ".image", name)
               : page;
}

QJsonObject withBoard(const QJsonObject& page, const QString& pane, const Problem& problem) {
    const Request request = requestFor(problem);
    const auto written = [](const Request::Field& field) {
        return field ? QJsonValue(QString::fromStdString(*field)) : QJsonValue::Undefined;
    };
    QJsonObject board = valueAt(page, pane).toObject();
    board.remove("at");
    for (const auto& [key, field] : {std::pair{"puzzle", request.puzzle},
                                     {"size", request.size},
                                     {"pegs", request.pegs},
                                     {"method", request.method},
                                     {"split", request.split},
                                     {"start", request.start},
                                     {"goal", request.goal}})
        board.insert(key, written(field));
    Count last = 0;
    for (const Cursor& cursor : panesOf(page).read.start.cursors)
        last = std::max(last, cursor.recursion()->moves());
    return withRevealsThatFit(withSteps(withValue(page, pane, board), [&](QJsonObject& step) {
        for (const char* key : {"jump", "play", "walk"}) {
            if (last > 0 && step.contains(key) && numberOf(step.value(key)) == last)
                step[key] = "end";
        }
    }));
}

} // namespace hanoi::lesson
