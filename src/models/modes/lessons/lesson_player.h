#pragma once

#include "lesson/places.h"
#include "models/modes/lessons/lesson_stage.h"
#include <vector>

namespace hanoi {

// Takes a class through one lesson: its page, the beat on that page, and the answer last given.
class LessonPlayer : public hanoi::ViewModel {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The lessons own it")
    Q_PROPERTY(QAbstractItemModel* panes READ panes CONSTANT)
    Q_PROPERTY(QAbstractItemModel* choices READ choices CONSTANT)
    Q_PROPERTY(QAbstractItemModel* pages READ pages CONSTANT)
    Q_PROPERTY(QString lessonTitle READ lessonTitle NOTIFY lessonTitleChanged)
    Q_PROPERTY(QString details READ details NOTIFY detailsChanged)
    Q_PROPERTY(QString title READ title NOTIFY titleChanged)
    Q_PROPERTY(QString counter READ counter NOTIFY counterChanged)
    Q_PROPERTY(QString text READ text NOTIFY textChanged)
    Q_PROPERTY(QString remark READ remark NOTIFY remarkChanged)
    Q_PROPERTY(int tone READ tone NOTIFY toneChanged)
    Q_PROPERTY(QString note READ note NOTIFY noteChanged)
    Q_PROPERTY(QString timing READ timing NOTIFY timingChanged)
    Q_PROPERTY(QString comingAnswer READ comingAnswer NOTIFY comingAnswerChanged)
    // All that this page will ever say in each place, so that room can be kept for the longest.
    Q_PROPERTY(QStringList allTexts READ allTexts NOTIFY allTextsChanged)
    Q_PROPERTY(QStringList allRemarks READ allRemarks NOTIFY allRemarksChanged)
    Q_PROPERTY(int choiceLines READ choiceLines NOTIFY choiceLinesChanged)
    Q_PROPERTY(bool narrates READ narrates NOTIFY narratesChanged)
    Q_PROPERTY(bool hasQuestion READ hasQuestion NOTIFY hasQuestionChanged)
    Q_PROPERTY(bool pageAsks READ pageAsks NOTIFY pageAsksChanged)
    Q_PROPERTY(int pageIndex READ pageIndex NOTIFY pageIndexChanged)
    Q_PROPERTY(bool asking READ isAsking NOTIFY askingChanged)
    Q_PROPERTY(bool atEnd READ atEnd NOTIFY atEndChanged)
    Q_PROPERTY(bool inColumns READ inColumns NOTIFY inColumnsChanged)
    Q_PROPERTY(bool isTitlePage READ isTitlePage NOTIFY isTitlePageChanged)
    Q_PROPERTY(QString part READ part NOTIFY partChanged)

public:
    LessonPlayer(const Preferences& preferences, RecentWork& recent, Complaint complain);

    void start(lesson::Lesson lesson, const lesson::Bookmark& mark);
    // It has no lesson.
    void clear();
    // From its first page, with these numbers in place of the last class's. The same pages stay
    // switched off.
    void startAfresh(const lesson::ClassNumbers& numbers = {});
    // Other words for the page, which must have as many beats as before. Its panes stay as they
    // are.
    void reword(lesson::Page page);
    lesson::Bookmark bookmark() const;
    const lesson::Lesson& lesson() const { return lesson_; }
    const lesson::Page& page() const { return lesson_.pages[place_.page]; }
    lesson::Place place() const { return place_; }
    LessonStage& stage() { return *stage_; }
    // Null unless one is being asked or has just been answered.
    const lesson::Question* question() const;

    QAbstractItemModel* panes() { return &panes_; }
    QAbstractItemModel* choices() { return &choices_; }
    QAbstractItemModel* pages() { return &pages_; }
    QString lessonTitle() const { return lesson_.title.title(language()); }
    QString details() const { return lesson_.details().label(language()); }
    QString title() const { return page().title.title(language()); }
    QString part() const { return titled(page().part); }
    QString counter() const;
    QString text() const { return beat().text.prose(language()); }
    QString remark() const;
    int tone() const;
    QString note() const { return page().note.prose(language()); }
    QString timing() const { return timingOf(page()).compact(language()); }
    QString comingAnswer() const;
    bool narrates() const;
    bool hasQuestion() const { return question() != nullptr; }
    // Room for a question is kept all through its page, so that the panes stay still.
    bool pageAsks() const { return !page().questions.empty(); }
    int pageIndex() const { return place_.page; }
    bool isAsking() const { return question() != nullptr && !beat().answered; }
    bool wantsNumber() const { return isAsking() && question()->typed; }
    bool atStart() const { return place_.beat == 0 && !neighbour(-1); }
    bool atPageEnd() const {
        return place_.beat + 1 == std::ssize(page().beats) && !stage_->isPlaying();
    }
    bool atEnd() const { return atPageEnd() && !neighbour(1); }
    bool hasPuzzle() const { return page().puzzlePane() != nullptr; }
    bool hasPane(lesson::PaneKind kind) const;
    // The words on the button to another mode, if the page has one.
    Phrase link() const;
    bool inColumns() const { return page().inColumns; }
    bool isTitlePage() const { return hasPane(lesson::PaneKind::Title); }

    void next();
    void back();
    Q_INVOKABLE void goToPage(int page) { goTo({page, 0}); }
    // Going on and back pass over a page that is switched off. Only an optional one can be.
    Q_INVOKABLE void setTaught(int page, bool taught);
    Q_INVOKABLE void choose(int choice);
    // Returns why the text is no number, or nothing.
    Q_INVOKABLE QString answer(const QString& typed);

    QStringList allTexts() const { return allTexts_; }
    QStringList allRemarks() const { return allRemarks_; }
    int choiceLines() const { return choiceLines_; }

signals:
    void lessonTitleChanged();
    void detailsChanged();
    void titleChanged();
    void counterChanged();
    void textChanged();
    void remarkChanged();
    void toneChanged();
    void noteChanged();
    void timingChanged();
    void comingAnswerChanged();
    void allTextsChanged();
    void allRemarksChanged();
    void choiceLinesChanged();
    void narratesChanged();
    void hasQuestionChanged();
    void pageAsksChanged();
    void pageIndexChanged();
    void askingChanged();
    void atEndChanged();
    void inColumnsChanged();
    void isTitlePageChanged();
    void partChanged();
    void bookmarkChanged();

protected:
    void refresh() override;

private:
    struct PaneRow {
        PaneModel* pane;
        QString kind;
        int share;
        int band;
        int height;
    };
    struct Choice {
        QString text;
        int tone;
        QString field;
    };
    struct PageRow {
        QString title;
        QString timing;
        bool optional;
        bool current;
        bool taught;
    };

    static Phrase timingOf(const lesson::Page& page);
    const lesson::Beat& beat() const { return page().beats[place_.beat]; }
    BoardPaneModel* speaker() const;
    // The answer is out, and the boards have played up to it.
    bool showsAnswer() const { return beat().answered && !stage_->isPlaying(); }
    bool isTaught(const lesson::Page& page) const {
        return !page.optional || !skipped_.contains(page.id);
    }
    // The next page that is taught, in this direction.
    std::optional<int> neighbour(int direction) const;
    void goTo(lesson::Place place);
    void enterPage();
    void wordPage();
    void judge(const lesson::Answer& given);

    RecentWork& recent_;
    Complaint complain_;
    lesson::Lesson lesson_;
    lesson::Place place_;
    ClassRecord record_;
    QStringList skipped_;
    LessonStage* stage_ = nullptr;
    std::vector<LessonStage*> left_;
    BoardPaneModel* lastUsed_ = nullptr;
    Phrase objection_; // To the wrong answer that was given last.
    std::vector<Phrase> refused_;
    QStringList allTexts_;
    QStringList allRemarks_;
    int choiceLines_ = 0;
    RowModel<PaneRow> panes_;
    RowModel<Choice> choices_;
    RowModel<PageRow> pages_;
};

} // namespace hanoi
