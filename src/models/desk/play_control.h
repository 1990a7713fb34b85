#pragma once

#include "models/common/desk_part.h"
#include "models/common/plot_model.h"
#include "models/desk/move_list_model.h"

namespace hanoi {

// A student's attempt: its moves, the plot of its distance, its hints and its summary.
class PlayControl : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(QAbstractItemModel* moves READ moves CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* plot READ plot CONSTANT)
    Q_PROPERTY(int movesMade READ movesMade NOTIFY changed)
    Q_PROPERTY(bool judging READ showsJudging NOTIFY changed)
    Q_PROPERTY(bool canRedo READ canRedo NOTIFY changed)
    Q_PROPERTY(bool canHint READ canHint NOTIFY changed)
    Q_PROPERTY(bool canShow READ canShow NOTIFY changed)
    Q_PROPERTY(int hintLevel READ hintLevel NOTIFY changed)
    Q_PROPERTY(bool hasDetour READ hasDetour NOTIFY changed)
    Q_PROPERTY(bool solved READ isSolved NOTIFY changed)
    Q_PROPERTY(bool perfect READ isPerfect NOTIFY changed)
    Q_PROPERTY(bool replaying READ isReplaying NOTIFY changed)
    Q_PROPERTY(bool exact READ isExact NOTIFY changed)
    Q_PROPERTY(QString fewest READ fewest NOTIFY changed)
    Q_PROPERTY(int detours READ detours NOTIFY changed)
    Q_PROPERTY(int hintsUsed READ hintsUsed NOTIFY changed)

public:
    PlayControl(Session& session, Preferences& preferences);

    QAbstractItemModel* moves() { return &moves_; }
    PlotModel* plot() { return &plot_; }
    int movesMade() const { return attempt().movesMade(); }
    bool canRedo() const { return movesMade() < attempt().movesRecorded(); }
    bool canHint() const { return preferences().showHints && session().game().canHint(); }
    bool canShow() const;
    int hintLevel() const { return static_cast<int>(session().game().hint()); }
    bool hasDetour() const { return showsJudging() && attempt().firstDetour().has_value(); }
    bool isSolved() const { return attempt().isSolved() && movesMade() > 0; }
    bool isPerfect() const { return isSolved() && isExact() && detours() == 0; }
    bool isReplaying() const { return session().game().isReplaying(); }
    bool isExact() const { return attempt().isExact(); }
    QString fewest() const;
    int detours() const;
    int hintsUsed() const { return session().game().hintsUsed(); }

    Q_INVOKABLE void undo() { goTo(movesMade() - 1); }
    Q_INVOKABLE void redo() { goTo(movesMade() + 1); }
    Q_INVOKABLE void goTo(int moves) { session().game().goTo(moves); }
    Q_INVOKABLE void restart() { session().game().restart(); }
    Q_INVOKABLE void backToDetour();
    Q_INVOKABLE void hint();
    Q_INVOKABLE void toggleReplay();

protected:
    void refresh(Change change) override;

private:
    const Attempt& attempt() const { return session().game().attempt(); }
    MoveListModel::Row describe(int row) const;
    Plot distancePlot() const;

    MoveListModel moves_;
    PlotModel plot_;
};

} // namespace hanoi
