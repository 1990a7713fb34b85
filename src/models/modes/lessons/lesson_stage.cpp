#include "models/modes/lessons/lesson_stage.h"

#include "models/modes/lessons/bars_pane_model.h"
#include "models/modes/lessons/parts_pane_model.h"
#include "models/modes/lessons/pictures_pane_model.h"
#include "models/modes/lessons/segments_pane_model.h"
#include "models/modes/lessons/splits_pane_model.h"
#include "models/modes/lessons/timer_pane_model.h"

namespace hanoi {

void keepLooking(Preferences& own, const Preferences& chosen) {
    const auto copy = [&own, &chosen] {
        own.setLanguageCode(chosen.languageCode());
        own.setLeadingLanguage(chosen.leadingLanguage());
        own.setTheme(chosen.theme());
        own.setReducedMotion(chosen.reducedMotion());
    };
    copy();
    for (const auto change : {&Preferences::wordingChanged, &Preferences::themeChanged,
                              &Preferences::reducedMotionChanged})
        QObject::connect(&chosen, change, &own, copy);
}

LessonStage::LessonStage(const lesson::Page& page, bool primary, const Preferences& chosen,
                         ClassRecord& record, RecentWork& recent, const Complaint& complain)
    : record_(record), recent_(recent), panes_(page.panes.size()), chosen_(chosen),
      codeForm_(page.codeForm) {
    preferences_.setCircledPegs(primary);
    preferences_.setTwinNumbers(std::ranges::any_of(page.panes, &lesson::Pane::numbered));
    preferences_.setShowGray(std::ranges::none_of(page.panes, &lesson::Pane::hidesBits));
    preferences_.setShowJudging(false);
    keepLooking(preferences_, chosen);
    copyChoices();
    for (const auto change : {&Preferences::codeFormChanged, &Preferences::showReasonsChanged})
        connect(&chosen, change, this, &LessonStage::copyChoices);
    // The boards come first, since other panes look at them.
    for (const bool boards : {true, false}) {
        for (std::size_t index = 0; index < panes_.size(); ++index) {
            if ((page.panes[index].kind == lesson::PaneKind::Board) == boards)
                panes_[index] = owned_.emplace_back(make(page.panes[index], complain)).get();
        }
    }
    const bool aboutCalls =
        page.narrated || std::ranges::any_of(page.panes, [](const lesson::Pane& pane) {
            using enum lesson::PaneKind;
            return pane.kind == Code || pane.kind == Stack;
        });
    for (BoardPaneModel* board : boards_) {
        if (!aboutCalls)
            board->desk()->setFraming({.roles = board->desk()->formsLine()
                                                    ? Framing::Roles::Task
                                                    : Framing::Roles::Blocks});
        if (std::ranges::none_of(page.panes, &lesson::Pane::showsCounts))
            board->desk()->holdBackCounts();
        connect(board, &BoardPaneModel::solved, &record, &ClassRecord::addGame);
        connect(
            &board->session().replay(), &Transport::playingChanged, this,
            [this] {
                if (std::ranges::none_of(boards_, [](BoardPaneModel* each) {
                        return each->session().replay().isPlaying();
                    }))
                    finishPlaying();
            },
            Qt::QueuedConnection);
    }
}

void LessonStage::copyChoices() {
    preferences_.setCodeFormName(nameOf(codeForm_.value_or(chosen_.codeForm())));
    preferences_.setShowReasons(chosen_.showReasons() && !hidesReason_);
}

bool LessonStage::isSeen() const {
    return std::ranges::any_of(panes_, &ViewModel::isShown);
}

std::unique_ptr<PaneModel> LessonStage::make(const lesson::Pane& pane, const Complaint& complain) {
    using enum lesson::PaneKind;
    if (pane.kind == Board && pane.problem) {
        auto board =
            std::make_unique<BoardPaneModel>(pane, *pane.problem, preferences_, recent_, complain);
        boards_.push_back(board.get());
        return board;
    }
    if (pane.kind == Pictures && pane.problem)
        return std::make_unique<PicturesPaneModel>(pane, *pane.problem, preferences_);
    if (pane.kind == Splits && pane.problem)
        return std::make_unique<SplitsPaneModel>(pane, pane.problem->variant, preferences_,
                                                 *boards_.front());
    if (pane.kind == Table || pane.kind == List)
        return std::make_unique<TablePaneModel>(pane, preferences_, record_);
    if (pane.kind == Bars)
        return std::make_unique<BarsPaneModel>(pane, preferences_);
    if (pane.kind == Timer)
        return std::make_unique<TimerPaneModel>(pane, preferences_);
    if (pane.kind == Segments)
        return std::make_unique<SegmentsPaneModel>(pane, preferences_);
    if (pane.kind == Parts)
        return std::make_unique<PartsPaneModel>(pane, preferences_);
    return std::make_unique<PaneModel>(pane, preferences_,
                                       boards_.empty() ? nullptr : boards_.front()->desk());
}

void LessonStage::reveal(const lesson::Beat& beat) {
    int left = beat.revealed;
    for (PaneModel* pane : panes_) {
        pane->reveal(left, !beat.answered);
        left -= pane->pane().hidden;
    }
}

void LessonStage::show(const lesson::Beat& beat, bool onwards) {
    finishPlaying();
    hidesReason_ = beat.hidesReason;
    copyChoices();
    const bool plays = beat.played && onwards && shown_ && shown_ != beat.moment;
    if (plays) {
        playBoards(*shown_, beat.moment);
        waiting_ = beat;
    } else {
        reveal(beat);
        // A beat that only changes the words leaves alone whatever the class has done on the
        // boards.
        if (shown_ != beat.moment)
            moveBoards(beat.moment);
    }
    shown_ = beat.moment;
}

void LessonStage::finishPlaying() {
    const std::optional<lesson::Beat> beat = std::exchange(waiting_, {});
    if (!beat)
        return;
    for (std::size_t index = 0; index < boards_.size(); ++index) {
        const Cursor& end = beat->moment.cursors[index];
        const Transport& replay = boards_[index]->session().replay();
        if (replay.isPlaying() || replay.movesMade() != end.movesMade())
            boards_[index]->watch(end, Change::Jump);
        if (boards_[index]->offersPlay() && boards_[index]->isFinished())
            record_.addWatchedGame(boards_[index]->session().problem().variant.size,
                                   end.movesMade());
    }
    reveal(*beat);
    emit finishedPlaying();
}

void LessonStage::stop() {
    finishPlaying();
    for (BoardPaneModel* board : boards_)
        board->session().replay().pause();
}

void LessonStage::moveBoards(const lesson::Moment& moment) {
    for (std::size_t index = 0; index < boards_.size(); ++index) {
        BoardPaneModel& board = *boards_[index];
        const Cursor& cursor = moment.cursors[index];
        if (index == 0 && moment.tried)
            board.refuse(cursor, *moment.tried);
        else if (board.pane().playable && !moment.shown)
            board.handOver(cursor);
        else
            board.watch(cursor, shown_ && !board.hasTimeline() ? Change::Step : Change::Jump);
    }
}

void LessonStage::playBoards(const lesson::Moment& from, const lesson::Moment& to) {
    constexpr int kWholeTime = 14'000;
    constexpr int kFastest = 60;
    Count longest = 1;
    for (std::size_t index = 0; index < boards_.size(); ++index)
        longest =
            std::max(longest, to.cursors[index].movesMade() - from.cursors[index].movesMade());
    for (std::size_t index = 0; index < boards_.size(); ++index) {
        const int slowest = boards_.front()->session().problem().board().moveTime;
        boards_[index]->playThrough(from.cursors[index], to.cursors[index].movesMade(),
                                    (kWholeTime / longest).clamped(kFastest, slowest));
    }
}

} // namespace hanoi
