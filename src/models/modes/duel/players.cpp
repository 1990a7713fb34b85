#include "models/modes/duel/players.h"

#include <QJsonArray>

namespace hanoi {
namespace {

Phrase pupilNumbered(int number) {
    return Phrase::tr("No. %1", "a pupil").with(number);
}

} // namespace

Players::Players(const Preferences& preferences)
    : ViewModel(preferences),
      teams_{Phrase::tr("Panda", "a team"),   Phrase::tr("Tiger", "a team"),
             Phrase::tr("Rabbit", "a team"),  Phrase::tr("Monkey", "a team"),
             Phrase::tr("Dolphin", "a team"), Phrase::tr("Dragon", "a team")},
      names_{teams_[0], teams_[1]} {}

bool Players::areRenamed() const {
    return chosenTeams() != QList{0, 1};
}

QStringList Players::teams() const {
    QStringList labels;
    for (const Phrase& team : teams_)
        labels.append(label(team));
    return labels;
}

int Players::teamOf(int side) const {
    return static_cast<int>(teams_.indexOf(names_[side]));
}

int Players::numberOf(int side) const {
    int number = highestNumber();
    while (number > 0 && names_[side] != pupilNumbered(number))
        --number;
    return number;
}

QStringList Players::typed() const {
    QStringList texts;
    for (const int side : {0, 1})
        texts.append(teamOf(side) < 0 && numberOf(side) == 0 ? brief(names_[side]) : QString());
    return texts;
}

void Players::rename(int side, const Phrase& name) {
    const Phrase& freeTeam = teams_[teamOf(1 - side) == side ? 1 - side : side];
    set(names_[side], name.isEmpty() ? freeTeam : name);
    emit renamed();
}

void Players::chooseTeam(int side, int team) {
    rename(side, teams_.value(team));
}

void Players::chooseNumber(int side, int number) {
    rename(side, pupilNumbered(number));
}

void Players::type(int side, const QString& text) {
    rename(side, text.simplified().left(longestName()));
}

void Players::makeWayForNextPair() {
    for (const int side : {0, 1}) {
        if (teamOf(side) < 0)
            rename(side, {});
    }
}

void Players::save(QJsonObject& content) const {
    if (!areRenamed())
        return;
    QJsonArray saved;
    for (const Phrase& name : names_)
        saved.append(QJsonObject{{"en", name.brief(Language::English)},
                                 {"zh", name.brief(Language::Chinese)}});
    content["names"] = saved;
}

void Players::restore(const QJsonObject& content) {
    names_ = {teams_[0], teams_[1]};
    for (const int side : {0, 1}) {
        const auto in = [&](const char* language) {
            return content["names"][side][language].toString().simplified().left(longestName());
        };
        rename(side, in("zh").isEmpty() ? Phrase(in("en")) : Phrase(in("en"), in("zh")));
    }
    update();
}

} // namespace hanoi
