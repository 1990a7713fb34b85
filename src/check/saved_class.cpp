#include "check/saved_class.h"

#include "saving/attempt_format.h"

#include <QJsonArray>

namespace hanoi::check {
namespace {

constexpr std::array kYesOrNoChoices{
    std::pair{"source_first", &Choices::sourceFirst}, std::pair{"use_labels", &Choices::useLabels},
    std::pair{"disc_to_peg", &Choices::discToPeg}, std::pair{"stray_lines", &Choices::strayLines},
    std::pair{"ring_one_first", &Choices::ringOneFirst}};

// In the order of GoalChoice.
constexpr std::array kGoalChoices{"open", "given", "any"};

QJsonObject jsonOfChoices(const Choices& choices) {
    QJsonObject object;
    for (const auto& [key, choice] : kYesOrNoChoices) {
        if (choices.*choice)
            object[key] = *(choices.*choice);
    }
    if (!choices.pegNames.isEmpty())
        object["peg_names"] = QJsonArray::fromStringList(choices.pegNames);
    if (const auto& numbering = choices.numbering)
        object["numbering"] = QJsonObject{{"first", numbering->first},
                                          {"from_largest", numbering->fromLargest},
                                          {"twins_share", numbering->twinsShare}};
    return object;
}

Choices choicesIn(const QJsonObject& object, const Setting& setting) {
    Choices choices;
    for (const auto& [key, choice] : kYesOrNoChoices) {
        if (object[key].isBool())
            choices.*choice = object[key].toBool();
    }
    if (QStringList names = object["peg_names"].toVariant().toStringList();
        names.removeDuplicates() == 0 && names.size() == setting.places())
        choices.pegNames = names;
    if (const QJsonValue numbering = object["numbering"]; numbering.isObject())
        choices.numbering = {numbering["first"].toInt() == 0 ? 0 : 1,
                             numbering["from_largest"].toBool(), numbering["twins_share"].toBool()};
    return choices;
}

} // namespace

QJsonObject withTask(QJsonObject object, const Setting& task) {
    object["task"] = hanoi::jsonOf(task.frame);
    object["size_is_given"] = task.sizeIsGiven;
    if (task.goal != settingFor(task.frame, task.sizeIsGiven).goal)
        object["goal_is"] = kGoalChoices[static_cast<std::size_t>(task.goal)];
    return object;
}

QJsonObject jsonOf(const ClassFolder& saved) {
    QJsonObject corrections;
    for (auto file = saved.corrections.begin(); file != saved.corrections.end(); ++file) {
        const QJsonObject choices = jsonOfChoices(file->choices);
        corrections[file.key()] = file->task ? withTask(choices, *file->task) : choices;
    }
    QJsonObject object{{"folder", saved.folder}, {"corrections", corrections}};
    if (saved.taskIsSettled)
        object["task_is_settled"] = true;
    return withTask(object, saved.task);
}

std::optional<Setting> taskIn(const QJsonObject& object) {
    const auto problem = problemIn(object["task"].toObject());
    if (!problem)
        return std::nullopt;
    Setting task = settingFor(*problem, object["size_is_given"].toBool());
    const auto goal = std::ranges::find_if(
        kGoalChoices, [&](const char* word) { return object["goal_is"] == word; });
    if (goal != kGoalChoices.end())
        task.goal = static_cast<GoalChoice>(goal - kGoalChoices.begin());
    if (task.goal == GoalChoice::AnyPeg && !task.frame.board().hasPegs)
        task.goal = GoalChoice::Open;
    return task;
}

std::optional<ClassFolder> classIn(const QJsonObject& object) {
    const auto task = taskIn(object);
    if (!task || object["folder"].toString().isEmpty())
        return std::nullopt;
    ClassFolder saved{object["folder"].toString(), *task, {}, object["task_is_settled"].toBool()};
    const QJsonObject corrections = object["corrections"].toObject();
    for (auto file = corrections.begin(); file != corrections.end(); ++file) {
        const QJsonObject correction = file.value().toObject();
        const Setting own =
            correction.contains("task") ? taskIn(correction).value_or(*task) : *task;
        saved.correct(file.key(), own, choicesIn(correction, own));
    }
    return saved;
}

} // namespace hanoi::check
