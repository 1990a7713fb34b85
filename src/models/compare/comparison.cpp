#include "models/compare/comparison.h"

#include "layout/comparison_plots.h"
#include "text/numbers.h"

namespace hanoi {

Comparison::Comparison(Session& session, Preferences& preferences)
    : DeskPart(session, preferences), left_(preferences), right_(preferences) {
    splits_.role("parked", &Split::parked)
        .role("total", &Split::total)
        .role("best", &Split::best)
        .role("chosen", &Split::chosen);
    connect(&clock_, &QTimer::timeout, this, [this] { showMove(move_ + 1, Change::Step); });
}

void Comparison::setOpen(bool open) {
    open_ = open;
    variant_ = {};
    clock_.stop();
    update();
}

double Comparison::fraction() const {
    return length() == 0 ? 0 : move_.toDouble() / length().toDouble();
}

QString Comparison::subheading() const {
    const Variant& variant = left_.problem().variant;
    return brief(Phrase::tr("%1 on %2 pegs").with(wording().size(variant.size), variant.places));
}

QString Comparison::verdict() const {
    if (!left_.isFinished() && !right_.isFinished())
        return prose(
            Phrase::tr("The two boards make one move each at a time. Which will finish first?"));
    if (left_.total() == right_.total())
        return prose(Phrase::tr("A tie: both take %1.").with(moveCount(length())));
    const Lane& winner = left_.total() < right_.total() ? left_ : right_;
    return prose(Phrase::tr("%1 wins: %2 against %3.")
                     .with(methodName(winner.problem().variant), winner.total(), length()));
}

Problem Comparison::problemFor(int method, int split) const {
    return Problem::between({variant_.puzzle, variant_.size, variant_.places, method, split}, 0,
                            variant_.places - 1);
}

void Comparison::race(const Problem& left, const Problem& right) {
    clock_.stop();
    left_.load(left);
    right_.load(right);
    fillPlots();
    showMove(0, Change::Jump);
}

void Comparison::raceSplit(int parked) {
    if (!open_ || parked < 1 || parked >= variant_.size)
        return;
    race(left_.problem(), problemFor(0, parked));
    togglePlaying();
}

void Comparison::raceMethod(int index) {
    if (open_ && index >= 0 && index < std::ssize(variant_.puzzle->methods) &&
        variant_.puzzle->methods[index].fits(variant_.places))
        race(left_.problem(), problemFor(index, 0));
}

void Comparison::swapLanes() {
    race(Problem(right_.problem()), Problem(left_.problem()));
}

void Comparison::adoptRight() {
    session().setProblem(right_.problem());
}

void Comparison::showMove(const Count& move, Change change) {
    move_ = std::clamp(move, Count(0), length());
    if (move_ == length())
        clock_.stop();
    for (Lane* lane : {&left_, &right_})
        lane->showMove(move_, change, interval() * 85 / 100);
    emit changed();
}

void Comparison::togglePlaying() {
    if (isPlaying()) {
        clock_.stop();
        emit changed();
        return;
    }
    if (move_ == length())
        showMove(0, Change::Jump);
    clock_.start(interval());
    showMove(move_ + 1, Change::Step);
}

void Comparison::step(bool forwards) {
    clock_.stop();
    showMove(move_ + (forwards ? 1 : -1), Change::Step);
}

void Comparison::scrub(double fraction) {
    clock_.stop();
    showMove(shareOf(length(), fraction), Change::Jump);
}

void Comparison::fillPlots() {
    const int chosen = right_.problem().variant.split;
    const Count fewest = countWhole(variant_, 0, 1).moves;
    std::vector<Split> rows;
    for (const Count& total : splitTotals(variant_)) {
        const int parked = static_cast<int>(rows.size()) + 1;
        rows.push_back({parked, brief(roughly(total)), total == fewest, parked == chosen});
    }
    splits_.assign(std::move(rows));
    const Scheme scheme = schemeNamed(preferences().theme);
    splitPlot_.show(plotOfSplits(variant_, chosen), scheme);
    growthPlot_.show(plotOfGrowth(variant_, preferences().language()), scheme);
}

void Comparison::refresh(Change /*change*/) {
    const Variant variant = session().problem().byBestMethod().variant;
    if (!open_ || variant.puzzle->methods.size() < 2)
        return;
    if (interval() != clock_.interval())
        clock_.setInterval(interval());
    if (std::exchange(variant_, variant) == variant) {
        fillPlots();
        return;
    }
    const bool rival = variant.puzzle->methods[1].fits(variant.places);
    race(problemFor(0, 0), rival ? problemFor(1, 0) : problemFor(0, std::max(0, variant.size - 1)));
}

} // namespace hanoi
