#include "models/modes/compare/compare_mode.h"

#include "layout/comparison_plots.h"
#include "text/numbers.h"

namespace hanoi {
namespace {

Problem problemBy(const Variant& variant, int method, int split) {
    return Problem::usual({variant.puzzle, variant.size, variant.places, method, split});
}

} // namespace

CompareMode::CompareMode(Preferences& preferences, Session& session, SetupModel& setup,
                         Navigator& navigator)
    : Mode(preferences), session_(session), setup_(setup), left_(preferences), right_(preferences),
      race_(left_.transport(), right_.transport()), transport_(preferences, race_.lead()),
      splitPlot_(preferences,
                 [this] { return plotOfSplits(variant(), right_.problem().variant.split); }),
      growthPlot_(preferences, [this] { return plotOfGrowth(variant(), language()); }) {
    splits_.role("parked", &Split::parked)
        .role("total", &Split::total)
        .role("best", &Split::best)
        .role("chosen", &Split::chosen);
    include(left_);
    include(right_);
    include(transport_);
    follow(transport_, &ViewModel::updated);
    connect(&preferences, &Preferences::wordingChanged, this, [this] {
        if (isShown())
            fillSplits();
    });
    connect(&session, &Session::problemChanged, this, [this] {
        const Problem& problem = session_.problem();
        if (isShown() && problem.puzzle().comparesMethods &&
            problem.byBestMethod().variant != variant())
            raceTheUsual();
    });
    transport_.addMoveActions(*actions());
    // Swapping keeps the right-hand method on the left, so that any two can meet.
    actions()->add({.id = "swap",
                    .title = Phrase::tr("Swap the two boards"),
                    .glyph = "swap",
                    .run = [this] { race(Problem(right_.problem()), Problem(left_.problem())); },
                    .menu = Menu::Page});
    actions()->add({.id = "adopt",
                    .title = Phrase::tr("See its tree"),
                    .run =
                        [this, &navigator] {
                            session_.showMove(Problem(right_.problem()), 0);
                            navigator.open("watch");
                        },
                    .menu = Menu::Page});
}

QString CompareMode::subheading() const {
    return label(Phrase::tr("%1 on %2 pegs")
                     .with(wordingOf(left_.problem()).size(variant().size), variant().places));
}

int CompareMode::splitInView() const {
    const std::vector<Split>& rows = splits_.rows();
    const auto chosen = std::ranges::find(rows, true, &Split::chosen);
    return static_cast<int>(
        (chosen != rows.end() ? chosen : std::ranges::find(rows, true, &Split::best)) -
        rows.begin());
}

QString CompareMode::verdict() const {
    const Count longest = race_.lead().track().length();
    if (!left_.isFinished() && !right_.isFinished())
        return prose(Phrase::tr("The two methods race, and make one move each at a time."));
    if (left_.total() == right_.total())
        return prose(Phrase::tr("A tie: both take %1.").with(moveCount(longest)));
    const Lane& winner = left_.total() < right_.total() ? left_ : right_;
    return prose(Phrase::tr("%1 wins: %2 against %3.")
                     .with(methodName(winner.problem().variant), winner.total(), longest));
}

void CompareMode::raceTheUsual() {
    const Variant chosen = session_.problem().variant;
    const bool hasRival = chosen.puzzle->methods[1].fits(chosen.places);
    race(problemBy(chosen, 0, 0),
         hasRival ? problemBy(chosen, 1, 0) : problemBy(chosen, 0, std::max(0, chosen.size - 1)));
}

void CompareMode::race(const Problem& left, const Problem& right) {
    left_.load(left);
    right_.load(right);
    race_.begin(false);
    fillSplits();
    update();
    splitPlot_.update();
    growthPlot_.update();
}

void CompareMode::raceSplit(int parked) {
    if (parked < 1 || parked >= variant().size)
        return;
    race(Problem(left_.problem()), problemBy(variant(), 0, parked));
    race_.lead().play();
}

void CompareMode::raceMethod(int index) {
    const auto& methods = variant().puzzle->methods;
    if (index >= 0 && index < std::ssize(methods) && methods[index].fits(variant().places))
        race(Problem(left_.problem()), problemBy(variant(), index, 0));
}

void CompareMode::fillSplits() {
    const Count fewest = countWhole(variant(), 0, 1).moves;
    std::vector<Split> rows;
    for (const Count& total : splitTotals(variant())) {
        const int parked = static_cast<int>(rows.size()) + 1;
        rows.push_back({parked, brief(roughly(total)), total == fewest,
                        parked == right_.problem().variant.split});
    }
    splits_.assign(std::move(rows));
}

} // namespace hanoi
