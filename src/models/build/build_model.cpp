#include "models/build/build_model.h"

#include "models/build/draft_text.h"
#include "models/build/run_commentary.h"
#include "models/workspace.h"
#include "text/narration.h"
#include "text/numbers.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace hanoi {

BuildModel::BuildModel(Workspace& workspace)
    : workspace_(workspace), preferences_(*workspace.preferences()), desk_(session_, preferences_),
      board_(preferences_) {
    for (RowModel<Token>& tokens : tokens_)
        tokens.role("words", &Token::text).role("blank", &Token::blank);
    lines_.role("tokens", &Line::tokens)
        .role("indented", &Line::indented)
        .role("lit", &Line::lit)
        .role("guilty", &Line::guilty);
    const auto refresh = [this](Change change) {
        showBoard(change);
        showCode();
        emit changed();
    };
    connect(&session_, &Session::changed, this, [this, refresh](Change change) {
        message_ = {};
        refresh(change);
    });
    connect(&preferences_, &Preferences::changed, this, [refresh] { refresh(Change::Jump); });
    connect(&workspace, &Workspace::pageChanged, &session_.replay(), &Replay::pause);
    connect(&board_, &Board::touched, &session_.replay(), &Replay::pause);
    const int discs = workspace.session().problem().variant.size;
    start(towerProblem(!Wording(workspace.session().problem().variant).isRings() && discs >= 1 &&
                               discs <= kLargestSize
                           ? discs
                           : 3,
                       0, 2));
}

void BuildModel::open(const Program& program, int discs, int from, int to) {
    if (discs > kLargestSize)
        workspace_.notify(Phrase::tr("Build runs at most %1 discs, so that is what it shows.")
                              .with(kLargestSize));
    draft_ = Draft(program);
    selected_ = Draft::kEmpty;
    start(towerProblem(std::clamp(discs, 1, kLargestSize), from, to));
}

void BuildModel::start(const Problem& problem) {
    run_.reset();
    session_.setProblem(Problem(problem));
    const auto program = draft_.program();
    if (!program) {
        session_.replay().load(std::nullopt);
        return;
    }
    run_ = runProgram(*program, problem);
    const auto [from, to] = problem.ends();
    failsAt_ = failingSize(*program, from, to);
    // Without a base case it is the calls that are worth watching.
    session_.replay().loadUpTo(run_->stop,
                               program->base == BaseCase::None ? Stride::In : Stride::Move);
}

void BuildModel::select(int blank) {
    selected_ = blank >= 0 && blank < Draft::kBlanks ? blank : draft_.nextEmpty(0);
    session_.replay().pause();
    emit changed();
}

void BuildModel::choose(int choice) {
    if (selected_ < 0 || choice < 0 || choice >= choices().size())
        return;
    draft_.fill(selected_, choice);
    selected_ = draft_.nextEmpty(selected_);
    start(session_.problem());
}

void BuildModel::clear() {
    draft_ = {};
    selected_ = Draft::kBase;
    start(towerProblem(size(), 0, 2));
}

void BuildModel::nextExercise() {
    const std::vector<Program> exercises = bugExercises();
    exercise_ = exercise_ % exercises.size() + 1;
    open(exercises[exercise_ - 1], std::max(3, size()));
    message_ = Phrase::tr("Bug %1 of %2: one part of this program is wrong. Run it, then mend it.")
                   .with(static_cast<int>(exercise_), static_cast<int>(exercises.size()));
    emit changed();
}

void BuildModel::runToEnd() {
    if (!run_)
        return;
    session_.replay().seek(0);
    session_.replay().step(Stride::Out, true);
}

QString BuildModel::setSize(const QString& typed) {
    const auto discs = readCount(typed);
    if (!discs || *discs < 1 || *discs > kLargestSize)
        return Phrase::tr("Build runs from 1 to %1 discs.")
            .with(kLargestSize)
            .prose(preferences_.language());
    const auto [from, to] = session_.problem().ends();
    start(towerProblem(discs->clamped(1, kLargestSize), from, to));
    return {};
}

void BuildModel::copy(bool python) {
    if (!isProven())
        return;
    QGuiApplication::clipboard()->setText(
        sourceOf(draft_, session_.problem().variant, python ? CodeForm::Python : CodeForm::Cpp));
    message_ = Phrase::tr("The whole program is on the clipboard.");
    emit changed();
}

Wording BuildModel::wording() const {
    return Wording(session_.problem().variant, preferences_.pegNames());
}

CodeForm BuildModel::form() const {
    const QString& name = preferences_.codeForm;
    return name == "cpp" ? CodeForm::Cpp : name == "python" ? CodeForm::Python : CodeForm::Words;
}

QStringList BuildModel::choices() const {
    QStringList names;
    for (int choice = 0; choice < 3 && selected_ >= 0; ++choice)
        names.append(
            choiceName(selected_, choice, form(), wording()).brief(preferences_.language()));
    return names;
}

QString BuildModel::counter() const {
    if (!run_)
        return {};
    return (isRefused() ? Phrase::tr("Move %1 is refused") : Phrase::tr("Move %1"))
        .with(session_.replay().cursor()->movesMade())
        .brief(preferences_.language());
}

Remark BuildModel::remark() const {
    if (selected_ >= 0)
        return {questionFor(selected_)};
    if (!run_ || !message_.isEmpty())
        return {message_};
    if (hasEnded())
        return verdictOnRun(*run_, session_.problem(), failsAt_, wording(),
                            preferences_.showReasons);
    return {narrateRun(*run_, *session_.replay().cursor(), wording())};
}

QString BuildModel::narration() const {
    return remark().text.prose(preferences_.language());
}

int BuildModel::tone() const {
    return static_cast<int>(remark().tone);
}

void BuildModel::showBoard(Change change) {
    const Problem& problem = session_.problem();
    Scene scene = Scene::of(problem, problem.start);
    const auto [from, to] = problem.ends();
    scene.roles = threePegCall(Routine::Hanoi, size(), from, to);
    if (run_) {
        const Cursor& cursor = *session_.replay().cursor();
        const int made = cursor.movesMade().clamped(0, static_cast<int>(run_->moves.size()));
        scene.position = run_->positions[made];
        const Position& shown = board_.scene().position;
        const auto wasAfter = [&](int moves) {
            return moves >= 0 && moves < std::ssize(run_->positions) &&
                   run_->positions[moves] == shown;
        };
        // Only a single move can be seen to fly.
        if (!wasAfter(made - 1) && !wasAfter(made) && !wasAfter(made + 1))
            change = Change::Jump;
        if (!cursor.atEnd())
            scene.roles = cursor.stack().back().node->call;
        scene.showsRoute = true;
        if (isRefused()) {
            scene.refusal = run_->refusal;
            scene.spotlight = run_->refusal->move;
            if (!preferences_.showReasons)
                scene.refusal->blockers.clear();
            // After a leap the discs have yet to get there, so there is no single move to show.
            change = change == Change::Step && board_.scene().position == scene.position
                         ? Change::Refusal
                         : Change::Jump;
        } else if (cursor.event() == Cursor::Event::Move) {
            scene.spotlight = run_->moves[made - 1];
        }
    }
    board_.show(std::move(scene), change, desk_.board()->duration());
}

void BuildModel::showCode() {
    static const QRegularExpression marker(R"(\{(\d+)\}|(?:[^{]|\{(?!\d))+)");
    const Language language = preferences_.language();
    std::string_view current;
    if (run_) {
        const Cursor& cursor = *session_.replay().cursor();
        const auto& stack = cursor.stack();
        const std::string_view caller =
            stack.size() > 1 ? stack[stack.size() - 2].part().line : "top";
        current = cursor.event() == Cursor::Event::Move ? currentLine(cursor) : caller;
    }
    // The refused move is often made by a right line that was handed the wrong pegs.
    std::vector<std::string_view> wrong;
    if (const auto program = draft_.program(); program && isRefused()) {
        constexpr std::array kLineOfPart{"top", "base", "clear", "rebuild", "move", "move"};
        const auto [from, to] = session_.problem().ends();
        for (const ProgramPart part : wrongParts(*program, from, to))
            wrong.emplace_back(kLineOfPart.at(static_cast<std::size_t>(part)));
    }
    std::vector<Line> rows;
    for (const DraftLine& line : linesOf(draft_, size(), form(), language)) {
        std::vector<Token> tokens;
        for (const QRegularExpressionMatch& match : marker.globalMatch(line.text)) {
            const int blank =
                match.captured(1).isEmpty() ? Draft::kEmpty : match.captured(1).toInt();
            if (blank == Draft::kEmpty)
                tokens.push_back({match.captured().trimmed(), blank});
            else if (draft_.at(blank) == Draft::kEmpty)
                tokens.push_back(
                    {blank == Draft::kOrder ? Phrase::tr("(when?)").brief(language) : "?", blank});
            else
                tokens.push_back(
                    {choiceName(blank, draft_.at(blank), form(), wording()).brief(language),
                     blank});
        }
        RowModel<Token>& model = tokens_.at(rows.size());
        model.assign(std::move(tokens));
        const bool guilty = std::ranges::count(wrong, line.tag) > 0;
        rows.push_back({&model, line.indented, line.tag == current, guilty});
    }
    lines_.assign(std::move(rows));
}

} // namespace hanoi
