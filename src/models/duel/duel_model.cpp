#include "models/duel/duel_model.h"

#include "models/workspace.h"
#include "session/commentary.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

Plot plotOf(const std::vector<Attempt>& attempts, int longest, Language language) {
    if (!attempts[0].distance() || !attempts[1].distance())
        return {};
    Plot plot{{}, {0, 0}, {std::max(1.0, 1.0 * longest), 1}};
    // Against a distance of many digits the moves would be flat, so the axis starts near them.
    plot.yOrigin = std::max(Count(0), *attempts[0].distanceAfter(0) - longest);
    for (const Attempt& attempt : attempts) {
        Series series =
            plot.series.isEmpty()
                ? Series{{}, 0, Series::Stroke::Solid, Phrase::tr("Left", "player").brief(language)}
                : Series{
                      {}, 2, Series::Stroke::Dashed, Phrase::tr("Right", "player").brief(language)};
        for (int moves = 0; moves <= attempt.movesMade(); ++moves) {
            const double height =
                std::max(0.0, (*attempt.distanceAfter(moves) - plot.yOrigin).toDouble());
            series.points.append({1.0 * moves, height});
            plot.to.setY(std::max(plot.to.y(), height));
        }
        plot.series.append(series);
    }
    return plot;
}

} // namespace

DuelModel::DuelModel(Workspace& workspace)
    : workspace_(workspace), left_(sessions_[0], *workspace.preferences()),
      right_(sessions_[1], *workspace.preferences()) {
    for (std::size_t side = 0; side < sessions_.size(); ++side) {
        sessions_[side].setActivity(Activity::Play);
        connect(&sessions_[side].tables(), &TableBuilder::built, this,
                [this, side](const SolverPtr& solver) {
                    if (isComparing())
                        finished_[side].setSolver(solver);
                    refresh();
                });
    }
    connect(&workspace.session(), &Session::changed, this, &DuelModel::followProblem);
    connect(&workspace, &Workspace::pageChanged, this, &DuelModel::followProblem);
    connect(workspace.preferences(), &Preferences::changed, this, &DuelModel::refresh);
    connect(&clock_, &QTimer::timeout, this, [this] { showMove(shown_ + 1); });
    followProblem();
}

void DuelModel::followProblem() {
    const Problem problem = workspace_.session().problem().byBestMethod();
    if (workspace_.page() != Workspace::Duel) {
        clock_.stop();
    } else if (problem != sessions_[0].problem()) {
        setComparing(false);
        for (Session& session : sessions_)
            session.setProblem(problem);
    }
    emit changed();
}

void DuelModel::setComparing(bool comparing) {
    if (comparing == isComparing())
        return;
    clock_.stop();
    if (comparing) {
        finished_ = {sessions_[0].game().attempt(), sessions_[1].game().attempt()};
        shown_ = longest();
    } else {
        showMove(longest());
        finished_.clear();
    }
    refresh();
}

int DuelModel::longest() const {
    return std::max(finished_[0].movesMade(), finished_[1].movesMade());
}

void DuelModel::showMove(int move) {
    shown_ = std::clamp(move, 0, longest());
    for (std::size_t side = 0; side < sessions_.size(); ++side)
        sessions_[side].game().goTo(std::min(shown_, finished_[side].movesMade()));
    if (shown_ == longest())
        clock_.stop();
    emit changed();
}

void DuelModel::step(bool forwards) {
    clock_.stop();
    if (isComparing())
        showMove(shown_ + (forwards ? 1 : -1));
}

void DuelModel::togglePlaying() {
    if (!isComparing())
        return;
    const bool starts = !isPlaying();
    starts ? clock_.start() : clock_.stop();
    showMove(starts && shown_ == longest() ? 0 : shown_);
}

void DuelModel::turnRing(int side, int ring) {
    Session& session = sessions_.at(side);
    if (ring >= 1 && ring <= session.position().pieceCount())
        session.game().play(ringMove(ring, 1 - session.position().placeOf(ring)));
}

bool DuelModel::showsJudging() const {
    return isComparing() && (workspace_.preferences()->showJudging ||
                             std::ranges::all_of(finished_, &Attempt::isSolved));
}

QStringList DuelModel::summaries() const {
    QStringList texts;
    for (const Attempt& attempt : finished_) {
        const Phrase made = moveCount(attempt.movesMade());
        Phrase text = !attempt.isSolved() ? Phrase::tr("Not finished after %1.").with(made)
                      : showsJudging()    ? summaryOf(attempt)
                                          : Phrase::tr("Solved in %1.").with(made);
        if (const auto detour = attempt.firstDetour();
            detour && attempt.isExact() && showsJudging())
            text = text.then(Phrase::tr("First detour: move %1.").with(*detour));
        texts.append(text.prose(workspace_.preferences()->language()));
    }
    return texts;
}

QString DuelModel::parting() const {
    if (!isComparing())
        return {};
    const Preferences& preferences = *workspace_.preferences();
    const Wording wording(sessions_[0].problem().variant, preferences.pegNames());
    for (int number = 1; number <= std::min(finished_[0].movesMade(), finished_[1].movesMade());
         ++number) {
        if (finished_[0].move(number) != finished_[1].move(number)) {
            return Phrase::tr("They first differ at move %1: %2 on the left, %3 on the right.")
                .with(number, wording.move(finished_[0].move(number)),
                      wording.move(finished_[1].move(number)))
                .prose(preferences.language());
        }
    }
    return Phrase::tr("As far as both went, they made the same moves.")
        .prose(preferences.language());
}

void DuelModel::refresh() {
    const Preferences& preferences = *workspace_.preferences();
    clock_.setInterval(static_cast<int>(1000 / preferences.speed));
    plot_.show(showsJudging() ? plotOf(finished_, longest(), preferences.language()) : Plot(),
               schemeNamed(preferences.theme));
    emit changed();
}

} // namespace hanoi
