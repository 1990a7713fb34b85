#pragma once

#include "models/common/actions.h"
#include "models/common/plot_model.h"
#include "models/desk/desk_pane.h"
#include "models/desk/move_list_model.h"

namespace hanoi {

// The figures of the desk's game, with its list of moves and the plot of its distance.
class GameModel : public hanoi::DeskPane {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(hanoi::MoveListModel* moves READ moves CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* plot READ plot CONSTANT)
    Q_PROPERTY(int movesMade READ movesMade NOTIFY movesMadeChanged)
    Q_PROPERTY(bool solved READ solved NOTIFY solvedChanged)
    Q_PROPERTY(bool perfect READ perfect NOTIFY perfectChanged)
    Q_PROPERTY(bool exact READ exact NOTIFY exactChanged)
    Q_PROPERTY(QString fewest READ fewest NOTIFY fewestChanged)
    Q_PROPERTY(int detours READ detours NOTIFY detoursChanged)
    Q_PROPERTY(int hintsUsed READ hintsUsed NOTIFY hintsUsedChanged)

public:
    explicit GameModel(Desk& desk);

    MoveListModel* moves() { return &moves_; }
    PlotModel* plot() { return &plot_; }
    int movesMade() const { return movesMade_; }
    bool solved() const { return solved_; }
    bool perfect() const { return perfect_; }
    bool exact() const { return exact_; }
    QString fewest() const { return fewest_; }
    int detours() const { return detours_; }
    int hintsUsed() const { return hintsUsed_; }

    // Rows for a mode's table, to which it gives an id and keys.
    ActionRow undoAction(const QString& id, const QString& keys);
    ActionRow restartAction(const QString& id, const QString& keys);
    Q_INVOKABLE void goTo(int moves);
    Q_INVOKABLE void undo() { goTo(movesMade_ - 1); }
    Q_INVOKABLE void restart();

signals:
    void movesMadeChanged();
    void solvedChanged();
    void perfectChanged();
    void exactChanged();
    void fewestChanged();
    void detoursChanged();
    void hintsUsedChanged();

protected:
    void refresh() override;

private:
    int movesMade_ = 0;
    bool solved_ = false;
    bool perfect_ = false;
    bool exact_ = false;
    QString fewest_;
    int detours_ = 0; // Counted only once it is solved.
    int hintsUsed_ = 0;
    MoveListModel moves_;
    PlotModel plot_;
};

} // namespace hanoi
