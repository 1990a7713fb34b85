#include "models/modes/check/check_setup.h"

#include "check/task.h"
#include "files/file_names.h"
#include "text/numbers.h"

namespace hanoi {

using check::Choices;
using check::GoalChoice;
using check::Setting;

CheckSetup::CheckSetup(const Preferences& preferences)
    : ViewModel(preferences), task_{*resolve({})}, start_(preferences), goal_(preferences) {
    questions_.role("label", &Question::label)
        .role("answers", &Question::answers)
        .role("chosen", &Question::chosen);
    facts_.role("label", &Fact::label).role("value", &Fact::value);
    showForNextList(task_);
}

void CheckSetup::show(Scope scope, const Setting& task, const Choices& choices,
                      std::optional<ReadList> list) {
    scope_ = std::move(scope);
    task_ = task;
    choices_ = choices;
    list_ = std::move(list);
    update();
}

std::optional<CheckSetup::ReadList> CheckSetup::readListOf(const Choices& choices,
                                                           const check::Report& report,
                                                           const check::Judgement* judged) {
    if (!report.text || report.attempt)
        return std::nullopt;
    if (!report.reading)
        return ReadList{choices};
    const std::vector<int>& doubtful = report.reading->doubtfulLines;
    return ReadList{report.reading->choices, doubtful.empty() ? 0 : doubtful.front(),
                    judged != nullptr ? judged->problem.variant.size : 0};
}

void CheckSetup::showForNextList(const Setting& task) {
    show({Phrase::tr("The task")}, task);
}

void CheckSetup::showForList(const Setting& task, const Choices& choices,
                             const check::Report& report, const check::Judgement* judged) {
    show({Phrase::tr("How to read and judge")}, task, choices, readListOf(choices, report, judged));
}

void CheckSetup::showForClass(const check::ClassFolder& folder) {
    Phrase reach = Phrase::tr("A change here marks every list again.");
    if (!folder.corrections.isEmpty())
        reach = reach.then(Phrase::tr("What you corrected in single lists is kept."));
    show({Phrase::tr("The class's task"), reach}, folder.task);
}

void CheckSetup::showForStudent(const check::ClassFolder& folder, const QString& file,
                                const check::Report& report, const check::Judgement* judged) {
    const Choices choices = folder.choicesOf(file);
    show({Phrase::tr("Correct one list"),
          Phrase::tr("A change here is for %1 only. The rest of the class keeps its marks.")
              .with(shownName(file)),
          folder.task},
         folder.taskOf(file), choices, readListOf(choices, report, judged));
}

Phrase CheckSetup::sizeInWords() const {
    return sizeIsGiven() ? wordingOf(task_.frame).size(task_.frame.variant.size)
                         : Phrase::tr("As the list shows");
}

Phrase CheckSetup::endInWords(const Position& end) const {
    const Wording wording = wordingOf(task_.frame);
    const auto place = wholePlace(end);
    return place ? wording.words().wholePlace(wording, *place)
                 : Phrase(QString::fromStdString(task_.frame.rules->format(end)));
}

Phrase CheckSetup::goalInWords() const {
    if (task_.goal == GoalChoice::AnyPeg)
        return Phrase::tr("Any other peg");
    const Phrase goal = endInWords(task_.frame.goal);
    return task_.goal == GoalChoice::Open ? Phrase::tr("%1, or as the list says").with(goal) : goal;
}

QString CheckSetup::summary() const {
    const Problem& frame = task_.frame;
    return dottedTitle(
        {puzzleName(frame.puzzle()), sizeIsGiven() ? sizeInWords() : Phrase::tr("any size"),
         task_.goal == GoalChoice::AnyPeg ? goalInWords() : wordingOf(frame).ends(frame)},
        language());
}

int CheckSetup::size() const {
    return sizeIsGiven() || !list_ || list_->size == 0 ? task_.frame.variant.size : list_->size;
}

QString CheckSetup::pegNames() const {
    return list_ ? list_->read.pegNames.join(", ") : QString();
}

bool CheckSetup::isCorrected() const {
    return choices_ != Choices() ||
           (scope_.classTask && !check::isSameTask(task_, *scope_.classTask));
}

int CheckSetup::startPlace() const {
    return wholePlace(task_.frame.start)
        .value_or(task_.frame.board().usualEnds(task_.places()).first);
}

int CheckSetup::goalPlace() const {
    return wholePlace(task_.frame.goal)
        .value_or(task_.frame.board().usualEnds(task_.places()).second);
}

void CheckSetup::choose(const Variant& variant, int from, int to, bool sizeIsGiven,
                        GoalChoice goal) {
    const Choices kept = variant.places == task_.places() ? choices_ : Choices();
    const Variant plain{variant.puzzle, std::clamp(variant.size, 1, kMaxSize), variant.places};
    task_ = check::settingFor(Problem::between(plain, from, to), sizeIsGiven);
    task_.goal = goal;
    correct(kept);
}

void CheckSetup::correct(const Choices& choices) {
    choices_ = choices;
    update();
    emit chosen(Setting(task_), Choices(choices_));
}

void CheckSetup::answer(int question, int answer) {
    if (question < 0 || question >= questions_.rowCount())
        return;
    const Question asked = questions_.rows()[question]; // Answering replaces the rows.
    if (answer >= 0 && answer < asked.answers.size())
        asked.choose(answer);
}

void CheckSetup::giveSize(int size) {
    Variant variant = task_.frame.variant;
    variant.size = size;
    choose(variant, startPlace(), goalPlace(), true, task_.goal);
}

void CheckSetup::inferSize() {
    choose(task_.frame.variant, startPlace(), goalPlace(), false, task_.goal);
}

QString CheckSetup::namePegs(const QString& typed) {
    Choices choices = choices_;
    choices.pegNames = check::pegNamesIn(typed, task_).value_or(QStringList());
    if (choices.pegNames.isEmpty() && !typed.trimmed().isEmpty())
        return Phrase::tr("Give %1 different names, from left to right.")
            .with(task_.places())
            .prose(preferences().language());
    correct(choices);
    return {};
}

void CheckSetup::dropCorrections() {
    task_ = scope_.classTask.value_or(task_);
    correct({});
}

CheckSetup::Question CheckSetup::question(const Phrase& label, const std::vector<Phrase>& answers,
                                          int chosen, std::function<void(int)> choose) const {
    Question asked{label.label(preferences().language()), {}, chosen, std::move(choose)};
    for (const Phrase& answer : answers)
        asked.answers.append(answer.label(preferences().language()));
    return asked;
}

void CheckSetup::askAboutPuzzle(Questions& questions) {
    const Variant variant = task_.frame.variant;
    const Puzzle& puzzle = *variant.puzzle;
    std::vector<Phrase> names;
    for (const Puzzle& each : catalogue())
        names.push_back(puzzleName(each));
    questions.push_back(question(
        Phrase::tr("Puzzle", "check"), names, static_cast<int>(&puzzle - catalogue().data()),
        [this](int index) {
            const Problem fresh = *resolve({.puzzle = std::string(catalogue()[index].id)});
            choose({fresh.variant.puzzle, sizeIsGiven() ? size() : fresh.variant.size,
                    fresh.variant.places},
                   fresh.start.placeOf(1), fresh.goal.placeOf(1), sizeIsGiven(), GoalChoice::Open);
        }));
    if (puzzle.hasPegChoice()) {
        std::vector<Phrase> counts;
        for (int pegs = puzzle.fewestPlaces; pegs <= puzzle.mostPlaces; ++pegs)
            counts.emplace_back(pegs);
        questions.push_back(question(Phrase::tr("Pegs", "check"), counts,
                                     variant.places - puzzle.fewestPlaces,
                                     [this, variant](int index) {
                                         const int pegs = variant.puzzle->fewestPlaces + index;
                                         choose({variant.puzzle, variant.size, pegs}, 0, pegs - 1,
                                                sizeIsGiven(), GoalChoice::Open);
                                     }));
    }
}

void CheckSetup::askAboutEnds(Questions& questions) {
    const Variant variant = task_.frame.variant;
    const Wording wording = wordingOf(task_.frame);
    std::vector<Phrase> places;
    places.reserve(variant.places + 2);
    for (int place = 0; place < variant.places; ++place)
        places.push_back(wording.words().wholePlace(wording, place));
    const auto usualGoalFrom = [usual = task_.frame.board().usualEnds(variant.places)](int start) {
        return start == usual.second ? usual.first : usual.second;
    };
    // Choosing the other end's place turns the two round.
    const int from = startPlace();
    const int to = goalPlace();
    questions.push_back(question(
        Phrase::tr("Start", "check"), places, wholePlace(task_.frame.start).value_or(-1),
        [this, variant, from, to, usualGoalFrom](int place) {
            const int given = place == to ? from : to;
            choose(variant, place, task_.goal == GoalChoice::Given ? given : usualGoalFrom(place),
                   sizeIsGiven(), task_.goal);
        }));

    const int open = variant.places;
    const int any = open + 1;
    places.push_back(Phrase::tr("%1, or as the list says").with(places[usualGoalFrom(from)]));
    if (task_.frame.board().hasPegs)
        places.push_back(Phrase::tr("Any other peg"));
    const int chosen = task_.goal == GoalChoice::Given  ? wholePlace(task_.frame.goal).value_or(-1)
                       : task_.goal == GoalChoice::Open ? open
                                                        : any;
    questions.push_back(question(
        Phrase::tr("Goal", "check"), places, chosen,
        [this, variant, from, to, open, usualGoalFrom](int index) {
            if (index < open)
                choose(variant, index == from ? to : from, index, sizeIsGiven(), GoalChoice::Given);
            else
                choose(variant, from, usualGoalFrom(from), sizeIsGiven(),
                       index == open ? GoalChoice::Open : GoalChoice::AnyPeg);
        }));
}

void CheckSetup::askAboutReading(Questions& questions) {
    const Choices& read = list_->read;
    const auto ask = [&](std::optional<bool> Choices::*choice, const Phrase& label,
                         const Phrase& yes, const Phrase& no) {
        if (const auto known = read.*choice ? read.*choice : choices_.*choice) {
            questions.push_back(
                question(label, {yes, no}, *known ? 0 : 1, [this, choice](int index) {
                    Choices choices = choices_;
                    choices.*choice = index == 0;
                    correct(choices);
                }));
        }
    };
    ask(&Choices::discToPeg, Phrase::tr("A move is"), Phrase::tr("A disc and a peg"),
        Phrase::tr("Two pegs"));
    ask(&Choices::sourceFirst, Phrase::tr("First comes"), Phrase::tr("Where from"),
        Phrase::tr("Where to"));
    ask(&Choices::ringOneFirst, Phrase::tr("Ring 1 is"), Phrase::tr("The first bit"),
        Phrase::tr("The last bit"));
    ask(&Choices::strayLines, Phrase::tr("Line %1", "check").with(list_->strayLine),
        Phrase::tr("A move"), Phrase::tr("Not a move"));
    if (read.useLabels == true || choices_.useLabels)
        ask(&Choices::useLabels, Phrase::tr("Disc numbers"), Phrase::tr("Checked"),
            Phrase::tr("Ignored"));
    if (const auto numbering = read.numbering) {
        const std::vector<Phrase> orders{Phrase::tr("Smallest is 1"), Phrase::tr("Smallest is 0"),
                                         Phrase::tr("Largest is 1"), Phrase::tr("Largest is 0")};
        const int chosen = (numbering->fromLargest ? 2 : 0) + (numbering->first == 0 ? 1 : 0);
        questions.push_back(
            question(Phrase::tr("Numbering"), orders, chosen, [this, numbering](int index) {
                Choices choices = choices_;
                choices.numbering = {1 - index % 2, index >= 2, numbering->twinsShare};
                correct(choices);
            }));
    }
}

void CheckSetup::refresh() {
    Questions questions;
    askAboutPuzzle(questions);
    askAboutEnds(questions);
    if (list_)
        askAboutReading(questions);
    questions_.assign(std::move(questions));
    Phrase puzzle = puzzleName(task_.frame.puzzle());
    if (task_.frame.puzzle().hasPegChoice())
        puzzle = Phrase::tr("%1, on %2 pegs").with(puzzle, task_.places());
    facts_.assign({{label(Phrase::tr("Puzzle", "check")), prose(puzzle)},
                   {label(Phrase::tr("Size", "check")), prose(sizeInWords())},
                   {label(Phrase::tr("Start", "check")), prose(endInWords(task_.frame.start))},
                   {label(Phrase::tr("Goal", "check")), prose(goalInWords())}});
    Variant variant = task_.frame.variant;
    variant.size = size();
    const Problem shown =
        sizeIsGiven() ? task_.frame : Problem::between(variant, startPlace(), goalPlace());
    start_.show(Scene::of(shown, shown.start));
    goal_.show(Scene::of(shown, shown.goal));
}

} // namespace hanoi
