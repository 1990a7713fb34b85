#pragma once

#include "lesson/editing/page_edits.h"
#include "lesson/editing/proof.h"
#include "models/modes/lessons/editor/board_setup.h"
#include "models/modes/lessons/editor/page_source.h"
#include "models/modes/lessons/editor/picture_inbox.h"
#include "models/modes/lessons/editor/writing_card.h"
#include "models/modes/lessons/lesson_player.h"

namespace hanoi {

// Shows a draft's page as the class will see it, a sentence at a time, and changes the draft.
class LessonEditor : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lessons own it")
    Q_PROPERTY(hanoi::LessonPlayer* player READ player CONSTANT)
    Q_PROPERTY(hanoi::WritingCard* card READ card CONSTANT)
    Q_PROPERTY(hanoi::PageSource* source READ source CONSTANT)
    Q_PROPERTY(QAbstractItemModel* pages READ pages CONSTANT)
    Q_PROPERTY(QString lessonTitle READ lessonTitle NOTIFY lessonTitleChanged)
    Q_PROPERTY(QString counter READ counter NOTIFY counterChanged)
    Q_PROPERTY(int page READ page NOTIFY pageChanged)
    Q_PROPERTY(int beat READ beat NOTIFY beatChanged)
    Q_PROPERTY(int beatCount READ beatCount NOTIFY beatCountChanged)
    Q_PROPERTY(QString sentenceSpot READ sentenceSpot NOTIFY sentenceSpotChanged)
    Q_PROPERTY(QString remarkSpot READ remarkSpot NOTIFY remarkSpotChanged)
    Q_PROPERTY(QStringList flawedSpots READ flawedSpots NOTIFY flawedSpotsChanged)
    // The boards stand at their start, and so can be set.
    Q_PROPERTY(bool showsStart READ showsStart NOTIFY showsStartChanged)
    // What the line above the controls says, if anything, and the words of its button.
    Q_PROPERTY(QString alert READ alert NOTIFY alertChanged)
    Q_PROPERTY(QString remedy READ remedy NOTIFY remedyChanged)
    Q_PROPERTY(bool alertIsFault READ alertIsFault NOTIFY alertIsFaultChanged)
    Q_PROPERTY(bool hasRoomForPage READ hasRoomForPage NOTIFY hasRoomForPageChanged)
    Q_PROPERTY(bool hasRoomForStep READ hasRoomForStep NOTIFY hasRoomForStepChanged)
    Q_PROPERTY(bool hasRoomForPane READ hasRoomForPane NOTIFY hasRoomForPaneChanged)

public:
    enum Addition {
        WordsPage,
        QuestionPage,
        BoardPage,
        ReplayPage,
        Sentence,
        Choices,
        Number,
        SideBoard
    };
    Q_ENUM(Addition)
    // Where a picture goes. `Fitting` is the open card's pane, or the page's picture, or a new
    // page.
    enum PicturePlace { Fitting, NewPage, Beside };
    Q_ENUM(PicturePlace)

    LessonEditor(const Preferences& preferences, RecentWork& recent, Complaint complain,
                 PageSource::Lister list);

    void begin(lesson::Draft draft);
    // Closes the card, and drops a picture that is on its way.
    void rest();
    const lesson::Draft& draft() const { return draft_; }
    const std::vector<lesson::Flaw>& flaws() const { return flaws_; }
    // Turns to it, and opens its card if typing would put it right.
    void showFlaw(const lesson::Flaw& flaw);

    LessonPlayer* player() { return &player_; }
    WritingCard* card() { return &card_; }
    PageSource* source() { return &source_; }
    QAbstractItemModel* pages() { return &pages_; }
    QString lessonTitle() const;
    QString counter() const { return QString("%1 / %2").arg(page()).arg(draft_.pageCount()); }
    int page() const { return draft_.focus().page; }
    int beat() const { return proof_.beatAt(draft_.focus().step); }
    int beatCount() const { return static_cast<int>(proof_.page.beats.size()); }
    QString sentenceSpot() const { return proof_.sentenceOf(beat()); }
    QString remarkSpot() const;
    QStringList flawedSpots() const;
    bool showsStart() const {
        return proof_.page.beats[beat()].moment.cursors == proof_.start.cursors &&
               !proof_.page.beats[beat()].moment.tried;
    }
    QString alert() const { return prose(alert_.words); }
    QString remedy() const { return label(alert_.remedy); }
    bool alertIsFault() const { return alert_.isFault; }
    bool hasRoomForPage() const { return draft_.hasRoomForPage(); }
    bool hasRoomForStep() const;
    bool hasRoomForPane() const;
    bool isSkipped() const { return draft_.page()["skip"].toBool(); }
    bool canTurn(int by) const;

    // By the pane's field.
    Q_INVOKABLE hanoi::BoardSetup* boardAt(const QString& pane) const;
    Q_INVOKABLE void write(const QString& spot);
    Q_INVOKABLE void writeAboutLesson();
    Q_INVOKABLE void finishWriting();
    // To the next sentence, on this page or the next, or to the one before.
    void turn(int by);
    Q_INVOKABLE void goTo(int page, int beat = 0);
    void undo();
    void redo();
    Q_INVOKABLE void applyRemedy();

    Q_INVOKABLE void add(hanoi::LessonEditor::Addition addition);
    // From the lesson that the source has chosen. Pages are counted from 1.
    Q_INVOKABLE void bringPage(int number);
    Q_INVOKABLE void copyPage(int number);
    Q_INVOKABLE void removePage(int number);
    Q_INVOKABLE void movePage(int number, int to);
    Q_INVOKABLE void setSkipped(int number, bool skipped);

    Q_INVOKABLE bool canPastePicture() const { return PictureInbox::clipboardHasOne(); }
    Q_INVOKABLE void openPicture(const QUrl& url, hanoi::LessonEditor::PicturePlace place);
    Q_INVOKABLE void pastePicture(hanoi::LessonEditor::PicturePlace place);

signals:
    void lessonTitleChanged();
    void counterChanged();
    void pageChanged();
    void beatChanged();
    void beatCountChanged();
    void sentenceSpotChanged();
    void remarkSpotChanged();
    void flawedSpotsChanged();
    void showsStartChanged();
    void alertChanged();
    void remedyChanged();
    void alertIsFaultChanged();
    void hasRoomForPageChanged();
    void hasRoomForStepChanged();
    void hasRoomForPaneChanged();
    void draftChanged();

protected:
    void refresh() override;

private:
    struct PageRow {
        QString title;
        bool skipped;
        bool flawed;
    };
    struct Alert {
        Phrase words;
        Phrase remedy = {};
        std::function<void()> apply = {};
        bool isFault = false;
    };

    // Closes the card, does this to the draft, and shows the result. It returns why not, or
    // nothing.
    void attempt(const std::function<Phrase()>& edit);
    void change(const std::function<void()>& edit);
    void announceDraft();
    void prove();
    void show();
    void lookAt(lesson::Focus focus);
    void setBoard(int pane, const Problem& problem);
    void addStep(lesson::StepKind kind);
    QString spotOf(const lesson::Site& site) const;
    PictureInbox::Taker pictureTaker(PicturePlace place);
    Alert currentAlert();

    Complaint complain_;
    lesson::Draft draft_;
    QJsonObject announced_;
    lesson::Proof proof_;
    std::vector<lesson::Flaw> flaws_;
    Alert alert_;
    Preferences boardLook_;
    LessonPlayer player_;
    WritingCard card_;
    PageSource source_;
    std::vector<BoardSetup*> boards_;
    RowModel<PageRow> pages_;
    PictureInbox inbox_;
};

} // namespace hanoi
