#pragma once

#include "models/common/actions.h"
#include "program/trial.h"

namespace hanoi {

// What the program is asked to do, and the rows of the sheet that changes it.
class AssignmentModel : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Its mode owns it")
    Q_PROPERTY(QString input READ input WRITE setInput NOTIFY inputChanged)
    Q_PROPERTY(QString size READ size NOTIFY sizeChanged)
    // The ids of the rows that are one choice each.
    Q_PROPERTY(QStringList puzzles READ puzzles CONSTANT)
    Q_PROPERTY(QStringList goals READ goals CONSTANT)
    Q_PROPERTY(QStringList pegCounts READ pegCounts CONSTANT)

public:
    explicit AssignmentModel(const Preferences& preferences);
    void addActions(Actions& actions);

    const program::Assignment& assignment() const { return assignment_; }
    const Problem& problem() const { return assignment_.setting.frame; }
    void setSetting(const check::Setting& setting);
    void setProblem(const Problem& problem);
    void setSize(int size) { setProblem(resized(size)); }
    QString input() const { return assignment_.input; }
    void setInput(const QString& input);

    QString size() const { return label(wordingOf(problem()).size(problem().variant.size)); }
    QStringList puzzles() const { return puzzles_; }
    QStringList goals() const { return goals_; }
    QStringList pegCounts() const { return pegCounts_; }

signals:
    void inputChanged();
    void sizeChanged();
    void reassigned();

private:
    Problem resized(int size) const;
    Problem withGoal(int place) const;
    void choosePuzzle(const Puzzle& puzzle, int places);
    void addSizeActions(Actions& actions);

    program::Assignment assignment_;
    QStringList puzzles_;
    QStringList goals_;
    QStringList pegCounts_;
};

} // namespace hanoi
