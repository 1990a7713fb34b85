#pragma once

#include "models/modes/lessons/board_pane_model.h"
#include "models/modes/lessons/table_pane_model.h"

namespace hanoi {

// `own` takes over the user's language, theme and motion, now and whenever they change. A lesson's
// words speak of its own pictures, so the other choices stay as the lesson has them.
void keepLooking(Preferences& own, const Preferences& chosen);

// The panes of one page, which it brings to any of the page's beats.
class LessonStage : public QObject {
    Q_OBJECT

public:
    LessonStage(const lesson::Page& page, bool primary, const Preferences& chosen,
                ClassRecord& record, RecentWork& recent, const Complaint& complain);

    const std::vector<PaneModel*>& panes() const { return panes_; }
    const std::vector<BoardPaneModel*>& boards() const { return boards_; }
    // `onwards` if the class has just come from the beat before.
    void show(const lesson::Beat& beat, bool onwards);
    // Whether the boards are still playing their way to the beat, whose outcome waits for them.
    bool isPlaying() const { return waiting_.has_value(); }
    // Brings them there at once.
    void finishPlaying();
    // That, and any other play pauses.
    void stop();
    // Whether QML still has any of its panes.
    bool isSeen() const;

signals:
    void finishedPlaying();

private:
    void reveal(const lesson::Beat& beat);
    void copyChoices();
    std::unique_ptr<PaneModel> make(const lesson::Pane& pane, const Complaint& complain);
    void moveBoards(const lesson::Moment& moment);
    void playBoards(const lesson::Moment& from, const lesson::Moment& to);

    ClassRecord& record_;
    RecentWork& recent_;
    Preferences preferences_;
    std::vector<std::unique_ptr<PaneModel>> owned_;
    std::vector<PaneModel*> panes_;
    std::vector<BoardPaneModel*> boards_;
    std::optional<lesson::Moment> shown_;
    std::optional<lesson::Beat> waiting_;
    const Preferences& chosen_;
    std::optional<CodeForm> codeForm_;
    bool hidesReason_ = false;
};

} // namespace hanoi
