#include "models/modes/build/build_mode.h"

#include "models/desk/role_markup.h"
#include "models/host/build_halves.h"
#include "program/draft_text.h"
#include "text/line_text.h"
#include "text/numbers.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QRegularExpression>

namespace hanoi {

BuildMode::BuildMode(Preferences& preferences, Navigator& navigator, RecentWork& recent,
                     Notices& notices, const Problem& like)
    : Mode(preferences), notices_(notices),
      desk_(preferences, transport_, {.roles = Framing::Roles::Call}),
      inHand_(recent, [this] { return work(); }) {
    for (RowModel<Token>& tokens : tokens_)
        tokens.role("words", &Token::text)
            .role("blank", &Token::blank)
            .role("styled", &Token::styled)
            .role("ink", &Token::ink);
    lines_.role("tokens", &Line::tokens)
        .role("indented", &Line::indented)
        .role("lit", &Line::lit)
        .role("guilty", &Line::guilty);
    include(desk_);
    follow(desk_, &ViewModel::updated);
    follow(preferences, &Preferences::codeFormChanged, &Preferences::themeChanged);
    connect(&transport_, &Transport::moved, this, [this] { set(message_, {}); });
    addBuildHalves(*actions(), navigator, "build");
    addEditingActions();
    addRunningActions();
    choiceRows().addSwitches({"showTree", "showStack"});
    choiceRows().addSwitches({"growTree"}, [this] { return choices()->showTree(); });
    choiceRows().addCodeForms();
    choiceRows().addBoardSwitches([this] { return &problem().puzzle(); });
    const int discs = like.variant.size;
    start(towerProblem(like.board().hasPegs && discs >= 1 && discs <= kLargestSize ? discs : 3, 0,
                       2));
}

void BuildMode::addEditingActions() {
    const auto editing = [this] { return isEditing(); };
    actions()->add({.id = "choiceKeys",
                    .title = Phrase::tr("fill the blank"),
                    .offered = editing,
                    .takes =
                        [this](const KeyPress& press) {
                            const int choice = press.keys.key() - Qt::Key_1;
                            choose(choice);
                            return choice >= 0 && choice < 3;
                        },
                    .keyRange = QString("1–3")});
    actions()->add({.id = "nextBlank",
                    .title = Phrase::tr("the next blank"),
                    .keys = kOnKeys,
                    .keysWhilePresenting = "Space",
                    .repeats = true,
                    .run = [this] { select(draft_.neighbour(selected_, 1)); },
                    .offered = editing});
    actions()->add({.id = "earlierBlank",
                    .title = Phrase::tr("the blank before"),
                    .keys = kBackKeys,
                    .repeats = true,
                    .run = [this] { select(draft_.neighbour(selected_, -1)); },
                    .offered = editing});
    actions()->add({.id = "editOrRun",
                    .title = Phrase::tr("go between the blanks and the run"),
                    .keys = kEnterKeys,
                    .run = [this] { select(isEditing() ? -1 : 0); }});
    actions()->add({.id = "stopEditing",
                    .title = Phrase::tr("Cancel"),
                    .run = [this] { select(-1); },
                    .offered = [this] { return isEditing() && isComplete(); }});
    actions()->add({.id = "clearBlanks",
                    .title = Phrase::tr("Empty the blanks"),
                    .run = [this] { open({.draft = {}, .discs = size()}); },
                    .menu = Menu::Page});
    actions()->add({.id = "buildSize",
                    .title = {},
                    .label = [this] { return Phrase::tr("Discs: %1").with(size()); },
                    .menu = Menu::Page});
    actions()->add({.id = "findBug",
                    .title = Phrase::tr("Find the bug"),
                    .run = [this] { nextExercise(); },
                    .menu = Menu::Page});
}

void BuildMode::addRunningActions() {
    const auto proven = [this] { return isProven(); };
    actions()->add({.id = "runToEnd",
                    .title = Phrase::tr("Run to the end"),
                    .keys = "End",
                    .run = [this] { transport_.finish(); },
                    .offered = [this] { return !isEditing(); }});
    desk_.transport()->addCallActions(*actions(), [this] { return !isEditing(); });
    actions()->add({.id = "copyCpp",
                    .title = Phrase::tr("Copy %1").with(QString("C++")),
                    .run = [this] { copy(CodeForm::Cpp); },
                    .offered = proven,
                    .menu = Menu::Page});
    actions()->add({.id = "copyPython",
                    .title = Phrase::tr("Copy %1").with(QString("Python")),
                    .run = [this] { copy(CodeForm::Python); },
                    .offered = proven,
                    .menu = Menu::Page});
}

void BuildMode::open(const SavedBlanks& blanks) {
    inHand_.makeWay();
    if (blanks.discs > kLargestSize)
        notices_.notify(Phrase::tr("Build runs at most %1 discs, so that is what it shows.")
                            .with(kLargestSize));
    draft_ = blanks.draft;
    isOwn_ = blanks.isOwn;
    selected_ = draft_.nextEmpty(0);
    start(towerProblem(std::clamp(blanks.discs, 1, kLargestSize), blanks.from, blanks.to));
}

Phrase BuildMode::takeUp(const QJsonObject& content) {
    const auto blanks = blanksIn(content);
    if (!blanks)
        return damagedWork();
    open(*blanks);
    return {};
}

std::optional<Work> BuildMode::work() const {
    if (!isOwn_)
        return std::nullopt;
    const std::vector<int> blanks = draft_.blanks();
    const auto filled = static_cast<int>(std::ranges::count_if(
        blanks, [this](int blank) { return draft_.at(blank) != Draft::kEmpty; }));
    const auto [from, to] = problem().ends();
    return Work{"build",
                Phrase::tr("Your program, with %1 of %2 blanks filled")
                    .with(filled, static_cast<int>(blanks.size())),
                jsonOf(SavedBlanks{draft_, size(), from, to, true}), !run_ || !run_->isRight()};
}

void BuildMode::start(const Problem& problem) {
    const auto program = draft_.program();
    transport_.pause();
    run_ = program ? std::make_shared<BlanksTrack>(*program, problem) : nullptr;
    // Where few moves are made, or none, it is the calls that are worth watching.
    if (transport_.grain() != Stride::Line)
        transport_.setGrain(run_ && run_->isEndless() ? Stride::In : Stride::Move);
    transport_.load(run_ ? run_ : stillTrack(problem));
    inHand_.noteChange();
}

void BuildMode::select(int blank) {
    transport_.pause();
    set(selected_, std::ranges::count(draft_.blanks(), blank) > 0 ? blank : draft_.nextEmpty(0));
}

void BuildMode::choose(int choice) {
    if (choice < 0 || choice >= options().size())
        return;
    draft_.fill(selected_, choice);
    isOwn_ = true;
    selected_ = draft_.nextEmpty(selected_);
    start(problem());
}

void BuildMode::nextExercise() {
    const std::vector<Program> exercises = bugExercises();
    exercise_ = exercise_ % exercises.size() + 1;
    open({Draft(exercises[exercise_ - 1]), std::max(3, size())});
    set(message_,
        Phrase::tr("Bug %1 of %2: one part of this program is wrong. Run it, then mend it.")
            .with(static_cast<int>(exercise_), static_cast<int>(exercises.size())));
}

QString BuildMode::setSize(const QString& typed) {
    const auto discs = readCount(typed);
    if (!discs || *discs < 1 || *discs > kLargestSize)
        return prose(Phrase::tr("Build runs from 1 to %1 discs.").with(kLargestSize));
    const auto [from, to] = problem().ends();
    start(towerProblem(discs->clamped(1, kLargestSize), from, to));
    return {};
}

void BuildMode::copy(CodeForm form) {
    QGuiApplication::clipboard()->setText(sourceOf(draft_, size(), form));
    set(message_, Phrase::tr("The whole program is on the clipboard."));
}

QStringList BuildMode::options() const {
    QStringList names;
    // A whole statement would not fit on a button.
    const CodeForm form = selected_ == Draft::kAction ? CodeForm::Words : preferences().codeForm();
    for (int choice = 0; choice < 3 && isEditing(); ++choice)
        names.append(label(choiceName(selected_, choice, form, wordingOf(problem()))));
    return names;
}

QString BuildMode::counter() const {
    if (!run_)
        return {};
    return label((isRefused() ? Phrase::tr("Move %1 is refused") : Phrase::tr("Move %1"))
                     .with(transport_.movesMade()));
}

QString BuildMode::narration() const {
    return isRunSpoken() ? desk_.narration()
                         : prose(isEditing() ? questionFor(selected_) : message_);
}

QColor BuildMode::inkOf(const QString& choice) const {
    return colourOfWord(choice.section(u'\u2002', 0, 0), paletteOf(preferences().scheme()));
}

std::string_view BuildMode::litTag() const {
    const Frame* frame = transport_.spot().frame();
    return frame != nullptr ? lineOf(*frame) : "";
}

QString BuildMode::secondOfLine() const {
    const auto other = secondLanguage(language());
    if (!other || preferences().codeForm() != CodeForm::Words)
        return {};
    const std::vector<DraftLine> lines = linesOf(draft_, size(), CodeForm::Words, *other);
    const auto found = std::ranges::find_if(lines, [this](const DraftLine& line) {
        return isEditing() ? line.text.contains(QString("{%1}").arg(selected_))
                           : line.tag == litTag();
    });
    const DraftLine& inHand = found != lines.end() ? *found : lines.back();
    return withRoleColours(
        filledIn(inHand.text, draft_, CodeForm::Words, wordingOf(problem()), *other),
        paletteOf(preferences().scheme()));
}

void BuildMode::refresh() {
    static const QRegularExpression marker(R"(\{(\d+)\}|(?:[^{]|\{(?!\d))+)");
    const std::string_view current = litTag();
    // A refused move is often made by a right line that was handed the wrong pegs.
    const std::string_view wrong = hasEnded() ? run_->guiltyLine() : "";
    std::vector<Line> rows;
    for (const DraftLine& line : linesOf(draft_, size(), preferences().codeForm(), language())) {
        std::vector<Token> tokens;
        for (const QRegularExpressionMatch& match : marker.globalMatch(line.text)) {
            const int blank =
                match.captured(1).isEmpty() ? Draft::kEmpty : match.captured(1).toInt();
            if (blank == Draft::kEmpty)
                tokens.push_back({match.captured().trimmed(), blank});
            else
                tokens.push_back(
                    {blankName(draft_, blank, preferences().codeForm(), wordingOf(problem()))
                         .brief(language()),
                     blank});
        }
        for (Token& token : tokens) {
            token.styled = withRoleColours(token.text, paletteOf(preferences().scheme()));
            token.ink = inkOf(token.text);
        }
        RowModel<Token>& model = tokens_.at(rows.size());
        model.assign(std::move(tokens));
        rows.push_back({&model, line.indented, line.tag == current, line.tag == wrong});
    }
    lines_.assign(std::move(rows));
}

} // namespace hanoi
