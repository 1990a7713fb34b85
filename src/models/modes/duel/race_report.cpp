#include "models/modes/duel/race_report.h"

#include "text/numbers.h"

namespace hanoi {
namespace {

Phrase beforeAnyFinish(const Referee& referee) {
    const Phrase rule = Phrase::tr("Fewer moves win. With equal moves, the quicker wins.");
    if (referee.countdown() > 0)
        return Phrase::tr("Get ready…");
    if (referee.isTimed())
        return Phrase::tr("Go!", "race").then(rule);
    if (referee.movesOf(0) + referee.movesOf(1) > 0)
        return Phrase::tr("The clock is not running. Start the race to begin afresh, with times.");
    return Phrase::tr("Tap a name to change it.").then(rule);
}

} // namespace

QString clockFaceOf(const Referee& referee, int side) {
    const qint64 tenths = referee.tenthsOf(side);
    const QString face =
        QString("%1:%2").arg(tenths / 600).arg(tenths / 10 % 60, 2, 10, QChar(u'0'));
    return referee.hasFinished(side) ? face + u'.' + QString::number(tenths % 10) : face;
}

Phrase announcementOf(const Referee& referee, const Players& players) {
    const Ruling ruling = referee.ruling();
    const int side = std::max(0, ruling.side);
    const Phrase& name = players.nameOf(side);
    const Phrase& other = players.nameOf(1 - side);
    const Phrase moves = moveCount(referee.movesOf(side));
    switch (ruling.kind) {
    case Ruling::Open: break;
    case Ruling::Waiting:
        return Phrase::tr("%1 has finished in %2. It is not over: %3 wins by taking fewer.")
            .with(name, moves, other);
    case Ruling::ByMoves:
        return Phrase::tr("%1 wins, with %2 against %3!")
            .with(name, moves, referee.movesOf(1 - side));
    case Ruling::ByTime: return Phrase::tr("%1 wins on time! Both took %2.").with(name, moves);
    case Ruling::Unbeatable:
        return Phrase::tr("%1 wins: first to finish, and %2 cannot be beaten!").with(name, moves);
    case Ruling::Unopposed:
        return Phrase::tr("%1 wins with %2! %3 did not finish.").with(name, moves, other);
    case Ruling::Tie:
        return (referee.isTimed() ? Phrase::tr("A tie: both took %1, in the same time.")
                                  : Phrase::tr("A tie: both take %1."))
            .with(moves);
    case Ruling::NoWinner: return Phrase::tr("Neither finished, so this race has no winner.");
    }
    return beforeAnyFinish(referee);
}

Phrase partingOf(const TwoAttempts& attempts, const Players& players, const Wording& wording) {
    const auto [left, right] = attempts;
    for (int number = 1; number <= std::min(left->movesRecorded(), right->movesRecorded());
         ++number) {
        if (left->move(number) != right->move(number))
            return Phrase::tr("They first differ at move %1: %2 played %3, and %4 played %5.")
                .with(number, players.nameOf(0), wording.move(left->move(number)),
                      players.nameOf(1), wording.move(right->move(number)));
    }
    return Phrase::tr("As far as both went, they made the same moves.");
}

Plot plotOfBoth(const TwoAttempts& attempts, const Players& players, Language language) {
    const int longest = std::max(attempts[0]->movesRecorded(), attempts[1]->movesRecorded());
    Plot plot{{}, {0, 0}, {std::max(1.0, 1.0 * longest), 1}};
    // Against a distance of many digits the moves would be flat, so the axis starts near them.
    plot.yOrigin = std::max(Count(0), *attempts[0]->distanceAfter(0) - longest);
    for (const int side : {0, 1}) {
        const QString name = players.nameOf(side).title(language);
        Series series = side == 0 ? Series{{}, 0, Series::Stroke::Solid, name}
                                  : Series{{}, 4, Series::Stroke::Dashed, name};
        for (int moves = 0; moves <= attempts[side]->movesRecorded(); ++moves) {
            const double height =
                std::max(0.0, (*attempts[side]->distanceAfter(moves) - plot.yOrigin).toDouble());
            series.points.append({1.0 * moves, height});
            plot.to.setY(std::max(plot.to.y(), height));
        }
        plot.series.append(series);
    }
    return plot;
}

} // namespace hanoi
