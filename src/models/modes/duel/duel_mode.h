#pragma once

#include "models/desk/desk.h"
#include "models/host/mode.h"
#include "models/host/navigator.h"
#include "session/race.h"
#include "session/recent_work.h"
#include "session/session.h"

namespace hanoi {

// Two attempts at the session's problem, played at once and then compared.
class DuelMode : public hanoi::Mode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Desk* left READ left CONSTANT)
    Q_PROPERTY(hanoi::Desk* right READ right CONSTANT)
    Q_PROPERTY(hanoi::TransportModel* transport READ transport CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* plot READ plot CONSTANT)
    Q_PROPERTY(bool comparing READ comparing NOTIFY comparingChanged)
    Q_PROPERTY(bool judging READ showsJudging NOTIFY judgingChanged)
    Q_PROPERTY(QStringList keys READ keys NOTIFY keysChanged)
    Q_PROPERTY(QStringList counters READ counters NOTIFY countersChanged)
    Q_PROPERTY(QStringList summaries READ summaries NOTIFY summariesChanged)
    Q_PROPERTY(QString parting READ parting NOTIFY partingChanged)

public:
    DuelMode(Preferences& preferences, Session& session, Navigator& navigator, RecentWork& recent);

    QString page() const override { return "duel/DuelPage.qml"; }
    void enter(Mode* /*from*/) override { followSession(); }
    Phrase takeUp(const QJsonObject& content) override;

    Desk* left() { return &sides_[0].desk; }
    Desk* right() { return &sides_[1].desk; }
    TransportModel* transport() { return &transport_; }
    PlotModel* plot() { return &plot_; }
    bool comparing() const { return comparing_; }
    bool showsJudging() const;
    // For each side, the keys of its pegs or rings.
    QStringList keys() const;
    QStringList counters() const;
    QStringList summaries() const;
    QString parting() const;

signals:
    void comparingChanged();
    void judgingChanged();
    void keysChanged();
    void countersChanged();
    void summariesChanged();
    void partingChanged();

private:
    struct Side {
        explicit Side(const Preferences& preferences) : desk(preferences, review.transport()) {}

        Game game;
        Game review; // The game as it stood when the comparison began, to be stepped through.
        Desk desk;
    };

    const Problem& problem() const { return sides_[0].game.whole(); }
    void addSideActions(int side);
    void followSession();
    void adoptSolver();
    void setComparing(bool comparing);
    std::optional<Work> work() const;

    Session& session_;
    std::array<Side, 2> sides_;
    bool comparing_ = false;
    Race race_;
    TransportModel transport_;
    PlotModel plot_;
    WorkInHand inHand_;
};

} // namespace hanoi
