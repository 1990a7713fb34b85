#include "models/modes/program/program_mode.h"

#include "check/saved_class.h"
#include "models/host/build_halves.h"
#include "program/blame_text.h"
#include "program/running/tools.h"
#include "program/trial_text.h"
#include "text/numbers.h"
#include "text/outside_text.h"

#include <QFileInfo>

namespace hanoi {

ProgramMode::ProgramMode(Preferences& preferences, Navigator& navigator, RecentWork& recent,
                         Notices& notices)
    : Mode(preferences), navigator_(navigator), recent_(recent), notices_(notices),
      source_(preferences, notices), task_(preferences),
      desk_(preferences, transport_, {.roles = Framing::Roles::Call}), worker_(notices.complaint()),
      inHand_(recent, [this] { return work(); }) {
    for (ViewModel* part : std::initializer_list<ViewModel*>{&source_, &task_, &desk_}) {
        include(*part);
        follow(*part, &ViewModel::updated);
    }
    follow(worker_, &Worker::progressed);
    connect(&source_, &ProgramText::aboutToBeEdited, this,
            [this](const QString& after) { inHand_.noteEdit(source_.text(), after); });
    connect(&source_, &ProgramText::aboutToBeReplaced, &inHand_, &WorkInHand::makeWay);
    connect(&source_, &ProgramText::rewritten, this, &ProgramMode::forgetRun);
    connect(&task_, &AssignmentModel::reassigned, this, &ProgramMode::forgetRun);
    connect(&transport_, &Transport::moved, this, [this] { set(advice_, {}); });
    connect(&transport_, &Transport::playingChanged, this, [this] {
        if (!transport_.isPlaying())
            transport_.holdPace(0);
    });
    addBuildHalves(*actions(), navigator, "program");
    addEditingActions();
    addRunActions();
    task_.addActions(*actions());
    showEditor();
}

void ProgramMode::openFile(const QString& path) {
    if (source_.open(path))
        navigator_.open("program");
}

// A lesson hands over a task alone.
Phrase ProgramMode::takeUp(const QJsonObject& content) {
    const auto setting = check::taskIn(content);
    const auto dialect = program::dialectOfFile("program." + content["dialect"].toString());
    if (!setting || (content.contains("program") && (!dialect || !content["program"].isString())))
        return damagedWork();
    if (content.contains("program")) {
        source_.replace(content["program"].toString(), *dialect, content["file"].toString());
        task_.setInput(content["input"].toString(program::kSizeAlone));
    }
    task_.setSetting(*setting);
    return {};
}

std::optional<Work> ProgramMode::work() const {
    if (!source_.isUnsaved())
        return std::nullopt;
    const program::Source source = source_.source();
    const auto lines = static_cast<int>(source.text.trimmed().count(u'\n')) + 1;
    return Work{"program",
                Phrase::tr("Your %1 program, of %2 line(s)", nullptr, lines)
                    .with(nameOf(source.dialect), lines),
                check::withTask({{"program", source.text},
                                 {"dialect", suffixOf(source.dialect)},
                                 {"file", source_.file()},
                                 {"input", task_.input()}},
                                task_.assignment().setting),
                !isRight()};
}

void ProgramMode::agreeAndRun() {
    hasAgreed_ = true;
    run();
}

void ProgramMode::run() {
    const program::Source source = source_.source();
    if (!hasAgreed_ && program::whatToInstall(source.dialect).isEmpty())
        return emit agreementWanted();
    isCheckingLuck_ = false;
    worker_.start([this, source,
                   assignment = task_.assignment()](const Progress& progress) -> Worker::Finish {
        if (const Phrase objection = program::objectionToRunning(assignment.setting.frame);
            !objection.isEmpty())
            return [this, objection] { notices_.notify(objection); };
        auto trial = program::tryProgram(source, assignment, progress);
        if (!trial)
            return {};
        return [this, other = std::exchange(trial->tryOtherSize, {}),
                done = std::make_shared<const program::Trial>(std::move(*trial))] {
            show(done);
            if (other)
                checkForLuck(other);
        };
    });
}

void ProgramMode::checkForLuck(
    const std::function<std::optional<int>(const Progress&)>& tryOtherSize) {
    isCheckingLuck_ = true;
    worker_.start([this, tryOtherSize, trial = trial_](const Progress& progress) -> Worker::Finish {
        // Starting a process would hold up the first frame of the run.
        constexpr int kTimeForAFrame = 100;
        QThread::msleep(kTimeForAFrame);
        const auto size = tryOtherSize(progress);
        if (!size)
            return {};
        const auto lucky = std::make_shared<program::Trial>(*trial);
        lucky->failsAt = size;
        return [this, lucky] { show(lucky); };
    });
}

void ProgramMode::show(const TrialPtr& trial) {
    constexpr int kPaceOfGrowth = 350;
    trial_ = trial;
    help_ = Help::None;
    inHand_.noteChange();
    if (!trial->run.stop)
        return showEditor();
    source_.measure();
    track_ = std::make_shared<TrialTrack>(trial, false);
    const bool grows = track_->growsWithoutEnd();
    // Where few moves are made, or none, it is the calls or the lines that are worth watching.
    const bool sheChoseGrain = transport_.grain() != suitingGrain_;
    suitingGrain_ = grows ? Stride::In : track_->length() == 0 ? Stride::Line : Stride::Move;
    if (!sheChoseGrain || suitingGrain_ != Stride::Move)
        transport_.setGrain(suitingGrain_);
    if (!grows || preferences().reducedMotion())
        return transport_.load(track_, track_->keySpot());
    transport_.load(track_);
    transport_.holdPace(kPaceOfGrowth);
    transport_.playAfterWaiting();
}

void ProgramMode::showEditor() {
    track_.reset();
    transport_.load(stillTrack(task_.problem()));
}

void ProgramMode::forgetRun() {
    inHand_.noteChange();
    const bool boardIsStale = showsRun() || transport_.track().problem() != task_.problem();
    track_.reset();
    trial_.reset();
    worker_.cancel();
    if (boardIsStale)
        showEditor();
}

void ProgramMode::giveHelp() {
    const program::Culprit& culprit = *trial_->run.culprit;
    const Wording wording = wordingOf(track_->problem());
    help_ = help_ == Help::None ? Help::Call : help_ == Help::Call ? Help::Line : Help::Remedy;
    track_ = std::make_shared<TrialTrack>(trial_, true);
    Cursor call = *trial_->run.stop;
    call.goTo(trial_->run.pathOf(culprit.call));
    transport_.load(track_, track_->lastCall() ? Spot::of(call) : track_->keySpot());
    const Phrase which = Phrase::tr("The first call to go wrong is %1. It is marked in the tree.")
                             .with(program::nameOfCall(call.stack().back().node->call, wording));
    set(advice_, help_ == Help::Call ? which
                 : help_ == Help::Line
                     ? placeOfCulprit(trial_->run)
                     : causeOf(culprit, wording).then(program::ruleOf(culprit.part)));
}

bool ProgramMode::stoppedAtALine() const {
    using enum program::Ending;
    const bool isAtEnd = !showsRun() || transport_.isFinished();
    return trial_ && isAtEnd &&
           (trial_->ending == Refused || trial_->ending == Crashed || trial_->ending == WantsInput);
}

int ProgramMode::litLine() const {
    const Frame* frame = transport_.spot().frame();
    return frame != nullptr ? sourceLineOf(*frame) : 0;
}

int ProgramMode::faultyLine() const {
    if (trial_ && help_ >= Help::Line)
        return trial_->run.culprit->line;
    return stoppedAtALine() ? trial_->line : 0;
}

QString ProgramMode::toolMessage() const {
    return stoppedAtALine() && help_ < Help::Line ? printable(trial_->message) : QString();
}

QString ProgramMode::verdict() const {
    // The counter stands beside it, and may be at another move.
    if (trial_ && trial_->verdict() == idOf(check::Verdict::Illegal) && trial_->run.firstBadMove)
        return label(Phrase::tr("Move %1 is illegal").with(trial_->run.firstBadMove));
    return trial_ ? label(nameOfVerdict(*trial_).capitalised()) : QString();
}

QString ProgramMode::subheading() const {
    const Problem& problem = transport_.track().problem();
    const Wording wording = wordingOf(problem);
    const bool isClassic = &problem.puzzle() == &defaultPuzzle();
    return dottedTitle({isClassic ? Phrase() : puzzleName(problem.puzzle()),
                        wording.size(problem.variant.size), wording.ends(problem)},
                       language());
}

QString ProgramMode::counter() const {
    if (!showsRun() || track_->length() == 0)
        return {};
    return label(Phrase::tr("Move %1").with(transport_.movesMade()));
}

QString ProgramMode::narration() const {
    if (showsRun())
        return advice_.isEmpty() ? desk_.narration() : prose(advice_);
    if (percent() >= 0)
        return prose(Phrase::tr("Your program is running."));
    const Wording wording = wordingOf(task_.problem());
    if (trial_ && help_ == Help::Remedy)
        return prose(program::ruleOf(trial_->run.culprit->part));
    if (trial_)
        return prose(outcomeOf(*trial_, wording));
    if (source_.text().trimmed().isEmpty())
        return prose(Phrase::tr("Write a program that reads the size and prints each move."));
    const Phrase name = source_.file().isEmpty()
                            ? Phrase::tr("Your %1 program").with(nameOf(source_.source().dialect))
                            : quoted(QFileInfo(source_.file()).fileName());
    return prose(Phrase::tr("%1 is ready. Nothing runs until you press Run.").with(name));
}

int ProgramMode::tone() const {
    if (showsRun())
        return advice_.isEmpty() ? desk_.tone() : Tone::Neutral;
    return !trial_ || help_ == Help::Remedy ? Tone::Neutral
           : isRight() && !trial_->failsAt  ? Tone::Good
                                            : Tone::Warning;
}

} // namespace hanoi
