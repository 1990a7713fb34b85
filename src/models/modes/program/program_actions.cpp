#include "models/modes/program/program_mode.h"

#include "check/task.h"
#include "program/draft_text.h"
#include "saving/saved_blanks.h"

namespace hanoi {

void ProgramMode::addEditingActions() {
    const auto editing = [this] { return !showsRun(); };
    const auto hasText = [this] { return !source_.text().trimmed().isEmpty(); };
    actions()->add(
        {.id = "runProgram",
         .title = Phrase::tr("Run", "a program"),
         .glyph = "play",
         .meaning = Phrase::tr("run the program"),
         .keys = "Ctrl+Return; Ctrl+Enter",
         .run = [this] { run(); },
         .enabled = [this, hasText] { return hasText() && (!isRunning() || isCheckingLuck_); }});
    actions()->add({.id = "cancelRun",
                    .title = Phrase::tr("Stop", "a program"),
                    .keys = "Esc",
                    .run = [this] { worker_.cancel(); },
                    .offered = [this] { return isRunning() && !isCheckingLuck_; }});
    actions()->add({.id = "openProgram",
                    .title = Phrase::tr("Open…", "a program"),
                    .glyph = "folder",
                    .meaning = Phrase::tr("open a program"),
                    .keys = "Ctrl+O",
                    .menu = Menu::Page});
    actions()->add({.id = "saveProgram",
                    .title = Phrase::tr("Save the program…"),
                    .keys = "Ctrl+S",
                    .enabled = hasText,
                    .menu = Menu::Page});
    actions()->add(
        {.id = "programTask", .title = Phrase::tr("Size and input…"), .menu = Menu::Page});
    for (const program::Dialect dialect : program::kDialects) {
        actions()->add({.id = "dialect-" + suffixOf(dialect),
                        .title = nameOf(dialect),
                        .run = [this, dialect] { source_.chooseDialect(dialect); },
                        .checked = [this, dialect] { return source_.source().dialect == dialect; },
                        .exclusive = true});
        actions()->add({.id = "fromBlanks-" + suffixOf(dialect),
                        .title = Phrase::tr("The blanks in %1").with(nameOf(dialect)),
                        .run = [this, dialect] { startFromBlanks(dialect); },
                        .offered = editing,
                        .menu = Menu::Page});
    }
}

void ProgramMode::addRunActions() {
    const auto running = [this] { return showsRun(); };
    actions()->add({.id = "editProgram",
                    .title = Phrase::tr("Edit", "a program"),
                    .meaning = Phrase::tr("edit the program"),
                    .keys = kEnterKeys,
                    .run = [this] { showEditor(); },
                    .offered = running});
    actions()->add({.id = "programHelp",
                    .title = {},
                    .glyph = "hint",
                    .meaning = Phrase::tr("help with the fault, a step at a time"),
                    .keys = "?; H",
                    .run = [this] { giveHelp(); },
                    .offered = [this] { return showsRun() && trial_->run.culprit; },
                    .label =
                        [this] {
                            return help_ == Help::None   ? Phrase::tr("Which call?")
                                   : help_ == Help::Call ? Phrase::tr("Which line?")
                                                         : Phrase::tr("What should it do?");
                        }});
    actions()->add({.id = "programSuggestion",
                    .title = {},
                    .run =
                        [this] {
                            task_.setProblem(suggestion()->problem);
                            run();
                        },
                    .offered = [this] { return showsRun() && suggestion(); },
                    .label = [this] { return suggestion() ? suggestion()->title : Phrase(); }});
    actions()->add({.id = "runToEnd",
                    .title = Phrase::tr("Run to the end"),
                    .keys = "End",
                    .run = [this] { transport_.finish(); },
                    .offered = running,
                    .menu = Menu::Page});
    desk_.transport()->addCallActions(*actions(), running);
    choiceRows().addSwitches({"showTree", "showStack", "showOutput", "growTree"}, running);
    choiceRows().addBoardSwitches([this] { return &task_.problem().puzzle(); });
}

// Another task that the run points to.
std::optional<ProgramMode::Suggestion> ProgramMode::suggestion() const {
    if (!trial_ || !trial_->judgement || trial_->ending != program::Ending::Ended ||
        !task_.problem().isWhole())
        return std::nullopt;
    const check::Setting& setting = task_.assignment().setting;
    const check::Judgement& judgement = *trial_->judgement;
    const Wording wording = wordingOf(judgement.problem);
    if (trial_->failsAt)
        return Suggestion{Phrase::tr("Try %1").with(wording.size(*trial_->failsAt)),
                          check::resized(setting, *trial_->failsAt)};
    if (const auto& other = trial_->otherPuzzle)
        return Suggestion{
            Phrase::tr("Change the puzzle"),
            check::withPuzzle(setting, {other->puzzle, setting.frame.variant.size, other->places})
                .frame};
    if (const int peg = judgement.end.placeOf(1); judgement.optimalForItsPeg)
        return Suggestion{Phrase::tr("My goal is %1").with(wording.peg(peg)),
                          check::withGoal(setting, peg).frame};
    return std::nullopt;
}

void ProgramMode::startFromBlanks(program::Dialect dialect) {
    SavedBlanks blanks;
    for (const Work& work : recent_.inHand()) {
        if (work.mode == "build")
            blanks = blanksIn(work.content).value_or(blanks);
    }
    const CodeForm form = dialect == program::Dialect::Python ? CodeForm::Python : CodeForm::Cpp;
    source_.replace(sourceOf(blanks.draft, std::nullopt, form), dialect);
    task_.setProblem(towerProblem(blanks.discs, blanks.from, blanks.to));
}

} // namespace hanoi
