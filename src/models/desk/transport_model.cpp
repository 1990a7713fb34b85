#include "models/desk/transport_model.h"

#include "text/numbers.h"
#include "text/objections.h"

namespace hanoi {

namespace {

Phrase nameOf(Stride stride) {
    return stride == Stride::Move   ? Phrase::tr("By move")
           : stride == Stride::Line ? Phrase::tr("By line")
           : stride == Stride::In   ? Phrase::tr("By call")
                                    : Phrase::tr("Whole calls");
}

} // namespace

TransportModel::TransportModel(const Preferences& preferences, Transport& transport)
    : ViewModel(preferences), transport_(transport) {
    stageRows_.role("mark", &StageRow::mark)
        .role("fraction", &StageRow::fraction)
        .role("room", &StageRow::room)
        .role("name", &StageRow::name)
        .role("span", &StageRow::span)
        .role("current", &StageRow::current)
        .role("rings", &StageRow::rings);
    follow(transport, &Transport::moved, &Transport::playingChanged, &Transport::grainChanged);
    follow(preferences, &Preferences::speedChanged, &Preferences::slowMotionChanged);
    connect(this, &ViewModel::shownChanged, this, [this] {
        if (!isShown())
            transport_.pause();
    });
}

void TransportModel::addMoveActions(Actions& actions, const std::function<bool()>& offered) {
    const auto canGoOn = [this] { return !transport_.isFinished(); };
    const auto canGoBack = [this] { return !transport_.atStart(); };
    actions.add({.id = "playPause",
                 .title = Phrase::tr("Play", "a replay"),
                 .glyphAlone = true,
                 .meaning = Phrase::tr("play or pause"),
                 .keys = "Space; P",
                 .run = [this] { transport_.togglePlaying(); },
                 .offered = offered,
                 .label =
                     [this] {
                         return isPlaying() ? Phrase::tr("Pause") : Phrase::tr("Play", "a replay");
                     }});
    actions.add({.id = "goOn",
                 .title = Phrase::tr("Next"),
                 .glyph = "on",
                 .meaning = Phrase::tr("go on"),
                 .keys = kOnKeys,
                 .keysWhilePresenting = "Space",
                 .repeats = true,
                 .run = [this] { transport_.advance(true); },
                 .enabled = canGoOn,
                 .offered = offered});
    actions.add({.id = "goBack",
                 .title = Phrase::tr("Back"),
                 .glyph = "back",
                 .glyphAlone = true,
                 .meaning = Phrase::tr("go back"),
                 .keys = kBackKeys,
                 .keysWhilePresenting = "Shift+Space",
                 .repeats = true,
                 .run = [this] { transport_.advance(false); },
                 .enabled = canGoBack,
                 .offered = offered});
    actions.add({.id = "restart",
                 .title = Phrase::tr("Restart"),
                 .glyph = "restart",
                 .glyphAlone = true,
                 .meaning = Phrase::tr("go to the start"),
                 .keys = "Home",
                 .run = [this] { scrub(0); },
                 .enabled = canGoBack,
                 .offered = offered,
                 .menu = Menu::Page});
    actions.add({.id = "toEnd",
                 .title = Phrase::tr("go to the end"),
                 .keys = "End",
                 .run = [this] { scrub(1); },
                 .offered = offered});
}

void TransportModel::addCallActions(Actions& actions, const std::function<bool()>& offered) {
    addMoveActions(actions, offered);
    connect(&transport_, &Transport::grainChanged, &actions, &ViewModel::update);
    const auto addStride = [&](Stride stride, const QString& id, const Phrase& title,
                               const Phrase& meaning, const QString& key) {
        actions.add({.id = id + "On",
                     .title = title,
                     .glyph = "on",
                     .meaning = meaning,
                     .keys = key,
                     .repeats = true,
                     .run = [this, stride] { transport_.step(stride, true); },
                     .enabled = [this] { return !transport_.isFinished(); },
                     .offered = offered});
        actions.add({.id = id + "Back",
                     .title = Phrase::tr("%1, backwards").with(title),
                     .glyph = "back",
                     .glyphAlone = true,
                     .meaning = Phrase::tr("the same, backwards"),
                     .keys = "Shift+" + key,
                     .repeats = true,
                     .run = [this, stride] { transport_.step(stride, false); },
                     .enabled = [this] { return !transport_.atStart(); },
                     .offered = offered});
    };
    addStride(Stride::Move, "move", Phrase::tr("Move"), Phrase::tr("make one move"), "M");
    addStride(Stride::Line, "line", Phrase::tr("Line", "a stride"), Phrase::tr("run one line"),
              "L");
    addStride(Stride::In, "in", Phrase::tr("In"), Phrase::tr("step into a call"), "I");
    addStride(Stride::Over, "over", Phrase::tr("Over"), Phrase::tr("run a call as a whole"), "O");
    addStride(Stride::Out, "out", Phrase::tr("Finish this call"),
              Phrase::tr("run until the call returns"), "U");
    for (const auto& [id, stride] : {std::pair("byMove", Stride::Move),
                                     {"byLine", Stride::Line},
                                     {"byCall", Stride::In},
                                     {"byWholeCall", Stride::Over}}) {
        actions.add({.id = id,
                     .title = nameOf(stride),
                     .run = [this, chosen = stride] { transport_.setGrain(chosen); },
                     .offered = offered,
                     .checked = [this, chosen = stride] { return transport_.grain() == chosen; },
                     .exclusive = true});
    }
    actions.add({.id = "stages",
                 .title = Phrase::tr("Stages…"),
                 .offered = [this] { return hasStages(); },
                 .menu = Menu::Page});
    actions.add({.id = "goTo",
                 .title = Phrase::tr("Go to…"),
                 .meaning = Phrase::tr("go to a move"),
                 .keys = "G",
                 .offered = offered,
                 .menu = Menu::Page});
}

double TransportModel::fraction() const {
    return total() == 0 ? 0 : transport_.movesMade().toDouble() / total().toDouble();
}

double TransportModel::step() const {
    constexpr double kFinest = 0.01;
    return std::max(kFinest, 1 / std::max(1.0, total().toDouble()));
}

QString TransportModel::stride() const {
    return label(nameOf(transport_.grain()));
}

QString TransportModel::move() const {
    return decimal(transport_.movesMade());
}

QString TransportModel::lastMove() const {
    return grouped(total(), language());
}

void TransportModel::scrub(double fraction) {
    transport_.seek(shareOf(total(), fraction));
}

QString TransportModel::goToMove(const QString& typed) {
    const auto move = readCount(typed);
    return move && transport_.seek(*move) ? QString() : prose(badMoveNumber(typed, total()));
}

void TransportModel::jumpToStage(int stage) {
    if (isStage(stage))
        transport_.seek(stages_[stage].begin);
}

void TransportModel::watchStage(int stage) {
    jumpToStage(stage);
    if (isStage(stage))
        transport_.play(stages_[stage].end);
}

void TransportModel::practiseStage(int stage) {
    if (isStage(stage))
        emit practiceAsked(Stage(stages_[stage]));
}

void TransportModel::threadBeads() {
    constexpr int kMostBeads = 127;
    const Track& track = transport_.track();
    const int moves = total() <= kMostBeads ? total().clamped(0, kMostBeads) : 0;
    beads_.clear();
    for (int number = 1; number <= moves; ++number) {
        const int piece = track.moveAt(track.spotAt(number)).value_or(Move()).piece;
        beads_.append(track.problem().puzzle().sizeOf(std::max(1, piece)));
    }
}

void TransportModel::refresh() {
    if (std::exchange(threaded_, transport_.sharedTrack()) != transport_.sharedTrack())
        threadBeads();
    transport_.setSpeed(preferences().speed(), preferences().slowMotion());
    const Wording words = wordingOf(transport_.track().problem());
    const auto& cursor = transport_.cursor();
    if (const RecursionPtr staged =
            cursor && words.board().formsLine && !cursor->recursion()->isRecorded()
                ? cursor->recursion()
                : nullptr;
        staged != staged_) {
        staged_ = staged;
        stages_ = staged ? stagesOf(*staged) : std::vector<Stage>();
        stageEnds_.clear();
        const Track& track = transport_.track();
        for (const Stage& stage : stages_)
            stageEnds_.append(QString::fromStdString(
                track.problem().rules->format(track.positionAt(track.spotAt(stage.end)))));
    }
    const Count next = transport_.movesMade() + 1;
    std::vector<StageRow> rows;
    for (const Stage& stage : stages_) {
        const auto& milestone = stage.milestone;
        const Phrase span =
            stage.end - stage.begin == 1
                ? Phrase::tr("move %1").with(roughly(stage.end))
                : Phrase::tr("moves %1–%2").with(roughly(stage.begin + 1), roughly(stage.end));
        const Move first = milestone ? ringMove(milestone->lastPiece(), milestone->to) : Move();
        const Phrase name =
            milestone ? words.instruction(first).capitalised() : Phrase::tr("Finish the rest");
        rows.push_back({milestone ? QString::number(first.piece) : QString(),
                        stage.end.toDouble() / total().toDouble(),
                        (stage.end - stage.begin).toDouble() / total().toDouble(), label(name),
                        label(span), next > stage.begin && next <= stage.end,
                        stageEnds_[std::ssize(rows)]});
    }
    stageRows_.assign(std::move(rows));
}

} // namespace hanoi
