#include "models/desk/play_control.h"

#include "session/commentary.h"
#include "text/numbers.h"

namespace hanoi {

PlayControl::PlayControl(Session& session, Preferences& preferences)
    : DeskPart(session, preferences), moves_([this](int row) { return describe(row); }) {}

bool PlayControl::canShow() const {
    return preferences().showHints && session().game().plan() && !attempt().isSolved();
}

QString PlayControl::fewest() const {
    const auto& fewest = attempt().distanceAfter(0);
    return fewest ? grouped(*fewest) : "…";
}

int PlayControl::detours() const {
    int detours = 0;
    for (int number = 1; number <= movesMade(); ++number)
        detours += attempt().costOf(number) > 0 ? 1 : 0;
    return detours;
}

void PlayControl::backToDetour() {
    if (hasDetour())
        goTo(*attempt().firstDetour() - 1);
}

void PlayControl::hint() {
    if (canHint())
        session().game().nextHint();
}

void PlayControl::toggleReplay() {
    isReplaying() ? session().game().stopReplay() : session().game().replay();
}

MoveListModel::Row PlayControl::describe(int row) const {
    const int number = row + 1;
    if (number > attempt().movesRecorded())
        return {};
    const Wording words = wording();
    const Move move = attempt().move(number);
    const Remark verdict = showsJudging() ? verdictOn(attempt(), number) : Remark();
    const Phrase label = words.isRings()
                             ? words.move(move)
                             : words.piece(move.piece) + QString(' ') + words.move(move);
    return {brief(label), brief(verdict.text), static_cast<int>(verdict.tone),
            number > movesMade()};
}

Plot PlayControl::distancePlot() const {
    constexpr int kMostPoints = 400;
    constexpr double kLongest = 350;
    if (!showsJudging() || !attempt().distance())
        return {};
    const Count& best = *attempt().distanceAfter(0);
    // Against a total of many digits a student's moves would be one dot, so the plot follows them.
    const bool whole = best.toDouble() <= std::max(kLongest, 4.0 * movesMade());
    const Count floor = whole ? 0 : best - std::max(16, 2 * movesMade());
    const auto height = [&](int moves) {
        return (*attempt().distanceAfter(moves) - floor).toDouble();
    };

    Series made{{}, 0};
    Series detours{{}, 2, Series::Stroke::Dots};
    double highest = 0;
    const int stride = 1 + movesMade() / kMostPoints;
    for (int moves = movesMade() % stride; moves <= movesMade(); moves += stride) {
        made.points.append({static_cast<double>(moves), std::max(0.0, height(moves))});
        if (moves > 0 && attempt().costOf(moves) > 0)
            detours.points.append(made.points.last());
        highest = std::max({highest, height(moves), height(0)});
    }
    const QPointF now = made.points.last();
    const double end = now.x() + now.y();
    Plot plot{{{{{0, height(0)}, {height(0), 0}}, 1, Series::Stroke::Dashed},
               {{now, {end, 0}}, 3, Series::Stroke::Dashed},
               made,
               {{now}, 0, Series::Stroke::Dots},
               detours},
              {0, 0},
              {std::max(end, height(0)), highest}};
    plot.yOrigin = floor;
    return plot;
}

void PlayControl::refresh(Change /*change*/) {
    moves_.resize(attempt().movesRecorded());
    if (isPlay())
        plot_.show(distancePlot(), schemeNamed(preferences().theme));
}

} // namespace hanoi
