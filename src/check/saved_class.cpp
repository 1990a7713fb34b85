#include "check/saved_class.h"

#include "saving/attempt_format.h"

#include <QJsonArray>

namespace hanoi::check {
namespace {

constexpr std::array kYesOrNoChoices{
    std::pair{"source_first", &Choices::sourceFirst}, std::pair{"use_labels", &Choices::useLabels},
    std::pair{"disc_to_peg", &Choices::discToPeg}, std::pair{"stray_lines", &Choices::strayLines},
    std::pair{"ring_one_first", &Choices::ringOneFirst}};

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

QJsonObject jsonOf(const SavedClass& saved) {
    QJsonObject corrections;
    for (auto file = saved.corrections.begin(); file != saved.corrections.end(); ++file)
        corrections[file.key()] = jsonOfChoices(file.value());
    return {{"folder", saved.folder},
            {"task", hanoi::jsonOf(saved.setting.frame)},
            {"size_is_given", saved.setting.sizeIsGiven},
            {"corrections", corrections}};
}

std::optional<SavedClass> classIn(const QJsonObject& object) {
    const auto task = problemIn(object["task"].toObject());
    if (!task || object["folder"].toString().isEmpty())
        return std::nullopt;
    SavedClass saved{
        object["folder"].toString(), settingFor(*task, object["size_is_given"].toBool()), {}};
    const QJsonObject corrections = object["corrections"].toObject();
    for (auto file = corrections.begin(); file != corrections.end(); ++file)
        saved.corrections[file.key()] = choicesIn(file.value().toObject(), saved.setting);
    return saved;
}

} // namespace hanoi::check
