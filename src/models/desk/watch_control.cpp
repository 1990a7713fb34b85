#include "models/desk/watch_control.h"

#include "text/numbers.h"
#include "text/objections.h"

namespace hanoi {

WatchControl::WatchControl(Session& session, Preferences& preferences)
    : DeskPart(session, preferences) {
    stageRows_.role("mark", &StageRow::mark)
        .role("fraction", &StageRow::fraction)
        .role("room", &StageRow::room)
        .role("name", &StageRow::name)
        .role("span", &StageRow::span)
        .role("current", &StageRow::current);
}

double WatchControl::fraction() const {
    return total() == 0 ? 0 : made().toDouble() / total().toDouble();
}

QString WatchControl::move() const {
    return decimal(made());
}

QString WatchControl::lastMove() const {
    return grouped(total());
}

void WatchControl::step(Step step, bool forwards) {
    session().replay().step(static_cast<Stride>(step), forwards);
}

void WatchControl::togglePlaying() {
    isPlaying() ? session().replay().pause() : session().replay().play();
}

void WatchControl::scrub(double fraction) {
    session().replay().seek(shareOf(total(), fraction));
}

QString WatchControl::goToMove(const QString& typed) {
    const auto move = readCount(typed);
    return move && session().replay().seek(*move) ? QString()
                                                  : prose(badMoveNumber(typed, total()));
}

void WatchControl::jumpToStage(int stage) {
    if (isStage(stage))
        session().replay().seek(stages_[stage].begin);
}

void WatchControl::watchStage(int stage) {
    jumpToStage(stage);
    if (isStage(stage))
        session().replay().play(stages_[stage].end);
}

void WatchControl::practiseStage(int stage) {
    if (isStage(stage))
        session().practise(Stage(stages_[stage]));
}

void WatchControl::refresh(Change /*change*/) {
    const Wording words = wording();
    if (const RecursionPtr staged = cursor() && words.isRings() ? cursor()->recursion() : nullptr;
        staged != staged_) {
        staged_ = staged;
        stages_ = staged ? stagesOf(*staged) : std::vector<Stage>();
    }
    const Count next = made() + 1;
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
                        (stage.end - stage.begin).toDouble() / total().toDouble(), brief(name),
                        brief(span), next > stage.begin && next <= stage.end});
    }
    stageRows_.assign(std::move(rows));
}

} // namespace hanoi
