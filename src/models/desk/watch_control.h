#pragma once

#include "models/common/desk_part.h"
#include "models/common/row_model.h"

namespace hanoi {

// The transport of Watch: steps, the timeline, its stages and the speed.
class WatchControl : public hanoi::DeskPart {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The desk owns it")
    Q_PROPERTY(bool playing READ isPlaying NOTIFY changed)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY changed)
    Q_PROPERTY(bool canGoOn READ canGoOn NOTIFY changed)
    Q_PROPERTY(double fraction READ fraction NOTIFY changed)
    Q_PROPERTY(QString move READ move NOTIFY changed)
    Q_PROPERTY(QString lastMove READ lastMove NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* stages READ stages CONSTANT)
    Q_PROPERTY(bool hasStages READ hasStages NOTIFY changed)

public:
    enum Step { ByMove, In, Over, Out };
    Q_ENUM(Step)

    struct StageRow {
        QString mark; // On the timeline; empty for the last stage.
        double fraction;
        double room; // Its share of the timeline, which must hold its mark.
        QString name;
        QString span;
        bool current;
    };

    WatchControl(Session& session, Preferences& preferences);

    bool isPlaying() const { return session().replay().isPlaying(); }
    bool canGoBack() const { return cursor() && !cursor()->atStart(); }
    bool canGoOn() const { return cursor() && !session().replay().isFinished(); }
    double fraction() const;
    QString move() const;
    QString lastMove() const;
    RowModel<StageRow>* stages() { return &stageRows_; }
    bool hasStages() const { return !stages_.empty(); }

    Q_INVOKABLE void step(hanoi::WatchControl::Step step, bool forwards);
    Q_INVOKABLE void advance(bool forwards) { session().replay().advance(forwards); }
    Q_INVOKABLE void togglePlaying();
    Q_INVOKABLE void scrub(double fraction);
    // Returns why the number is refused, or nothing.
    Q_INVOKABLE QString goToMove(const QString& typed);

    Q_INVOKABLE void jumpToStage(int stage);
    Q_INVOKABLE void watchStage(int stage);
    Q_INVOKABLE void practiseStage(int stage);

protected:
    void refresh(Change change) override;

private:
    const std::optional<Cursor>& cursor() const { return session().replay().cursor(); }
    Count total() const { return cursor() ? cursor()->recursion()->moves() : 0; }
    Count made() const { return cursor() ? cursor()->movesMade() : 0; }
    bool isStage(int stage) const { return stage >= 0 && stage < std::ssize(stages_); }

    RecursionPtr staged_;
    std::vector<Stage> stages_;
    RowModel<StageRow> stageRows_;
};

} // namespace hanoi
