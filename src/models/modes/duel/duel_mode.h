#pragma once

#include "models/desk/desk.h"
#include "models/host/mode.h"
#include "models/host/navigator.h"
#include "models/modes/duel/race_report.h"
#include "session/race.h"
#include "session/recent_work.h"
#include "session/session.h"

namespace hanoi {

// A race: two attempts at the session's problem, played at once, judged, and then compared.
class DuelMode : public hanoi::Mode {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The workspace owns it")
    Q_PROPERTY(hanoi::Desk* left READ left CONSTANT)
    Q_PROPERTY(hanoi::Desk* right READ right CONSTANT)
    Q_PROPERTY(hanoi::TransportModel* transport READ transport CONSTANT)
    Q_PROPERTY(hanoi::PlotModel* plot READ plot CONSTANT)
    Q_PROPERTY(hanoi::Players* players READ players CONSTANT)
    Q_PROPERTY(int countdown READ countdown NOTIFY countdownChanged)
    Q_PROPERTY(bool settled READ isSettled NOTIFY settledChanged)
    Q_PROPERTY(bool comparing READ comparing NOTIFY comparingChanged)
    Q_PROPERTY(bool judging READ showsJudging NOTIFY judgingChanged)
    Q_PROPERTY(QStringList keys READ keys NOTIFY keysChanged)
    Q_PROPERTY(QStringList counters READ counters NOTIFY countersChanged)
    Q_PROPERTY(QStringList times READ times NOTIFY timesChanged)
    Q_PROPERTY(QStringList distances READ distances NOTIFY distancesChanged)
    Q_PROPERTY(QStringList honours READ honours NOTIFY honoursChanged)
    Q_PROPERTY(QStringList summaries READ summaries NOTIFY summariesChanged)
    Q_PROPERTY(QString sentence READ sentence NOTIFY sentenceChanged)

public:
    DuelMode(Preferences& preferences, Session& session, Navigator& navigator, RecentWork& recent);

    QString page() const override { return "duel/DuelPage.qml"; }
    void enter(Mode* /*from*/) override { followSession(); }
    Phrase takeUp(const QJsonObject& content) override;

    Desk* left() { return &sides_[0].desk; }
    Desk* right() { return &sides_[1].desk; }
    TransportModel* transport() { return &transport_; }
    PlotModel* plot() { return &plot_; }
    Players* players() { return &players_; }
    Referee& referee() { return referee_; }
    int countdown() const { return referee_.countdown(); }
    bool isSettled() const { return referee_.ruling().isSettled(); }
    bool comparing() const { return comparing_; }
    bool showsJudging() const;
    // For each side, the keys of its pegs or rings.
    QStringList keys() const;
    QStringList counters() const;
    QStringList times() const;
    QStringList distances() const;
    // The word on the board of a side that has won or tied, and otherwise nothing.
    QStringList honours() const;
    QStringList summaries() const;
    QString sentence() const;

signals:
    void countdownChanged();
    void settledChanged();
    void comparingChanged();
    void judgingChanged();
    void keysChanged();
    void countersChanged();
    void timesChanged();
    void distancesChanged();
    void honoursChanged();
    void summariesChanged();
    void sentenceChanged();

private:
    struct Side {
        explicit Side(const Preferences& preferences) : desk(preferences, review.transport()) {}

        Game game;
        Game review; // The game as it stood when the comparison began, to be stepped through.
        Desk desk;
    };

    const Problem& problem() const { return sides_[0].game.whole(); }
    TwoAttempts reviewed() const {
        return {&sides_[0].review.attempt(), &sides_[1].review.attempt()};
    }
    bool takesMoves() const { return !comparing_ && countdown() == 0 && !referee_.isEnded(); }
    void addRaceActions();
    void addSideActions(int side);
    void followSession();
    void adoptSolver();
    void beginGames();
    void clearBoards();
    void seatGames();
    void setEnded(bool ended);
    void setComparing(bool comparing);
    std::optional<Work> work() const;

    Session& session_;
    std::array<Side, 2> sides_;
    bool comparing_ = false;
    Players players_;
    Referee referee_;
    Race race_;
    TransportModel transport_;
    PlotModel plot_;
    WorkInHand inHand_;
};

} // namespace hanoi
