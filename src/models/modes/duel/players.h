#pragma once

#include "models/common/view_model.h"

#include <QJsonObject>

namespace hanoi {

// What the two sides are called: a ready-made team, a pupil's number in the class, or typed text.
class Players : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The race owns it")
    Q_PROPERTY(QStringList names READ names NOTIFY namesChanged)
    Q_PROPERTY(QStringList teams READ teams NOTIFY teamsChanged)
    // For each side: its team or -1, its number or 0, and what was typed if it has neither.
    Q_PROPERTY(QList<int> chosenTeams READ chosenTeams NOTIFY chosenTeamsChanged)
    Q_PROPERTY(QList<int> chosenNumbers READ chosenNumbers NOTIFY chosenNumbersChanged)
    Q_PROPERTY(QStringList typed READ typed NOTIFY typedChanged)
    Q_PROPERTY(int highestNumber READ highestNumber CONSTANT)
    Q_PROPERTY(int longestName READ longestName CONSTANT)

public:
    explicit Players(const Preferences& preferences);

    const Phrase& nameOf(int side) const { return names_[side]; }
    bool areRenamed() const;
    QStringList names() const { return {prose(names_[0]), prose(names_[1])}; }
    QStringList teams() const;
    QList<int> chosenTeams() const { return {teamOf(0), teamOf(1)}; }
    QList<int> chosenNumbers() const { return {numberOf(0), numberOf(1)}; }
    QStringList typed() const;
    static int highestNumber() { return 60; }
    static int longestName() { return 12; }

    Q_INVOKABLE void chooseTeam(int side, int team);
    Q_INVOKABLE void chooseNumber(int side, int number);
    // Without any text, the side becomes a team again.
    Q_INVOKABLE void type(int side, const QString& text);
    // A team plays on with other members, but a pupil takes her name away with her.
    void makeWayForNextPair();

    // Its key in the content of kept work.
    void save(QJsonObject& content) const;
    void restore(const QJsonObject& content);

signals:
    void renamed();
    void namesChanged();
    void teamsChanged();
    void chosenTeamsChanged();
    void chosenNumbersChanged();
    void typedChanged();

private:
    int teamOf(int side) const;
    int numberOf(int side) const;
    void rename(int side, const Phrase& name);

    QList<Phrase> teams_;
    std::array<Phrase, 2> names_;
};

} // namespace hanoi
