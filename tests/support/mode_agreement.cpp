#include "check/feedback.h"
#include "models/modes/build/build_mode.h"
#include "models/modes/check/check_mode.h"
#include "models/modes/compare/compare_mode.h"
#include "models/modes/duel/duel_mode.h"
#include "models/modes/guide/guide_mode.h"
#include "models/modes/lessons/lessons_mode.h"
#include "models/modes/levels/levels_mode.h"
#include "models/modes/play/play_mode.h"
#include "models/modes/program/program_mode.h"
#include "program/draft_text.h"
#include "support/agreement.h"
#include "support/window_driver.h"
#include "text/numbers.h"

#include <QRegularExpression>

namespace hanoi {
namespace {

class Inspection {
public:
    explicit Inspection(WindowDriver& driver)
        : driver_(driver), root_(driver.window()->contentItem()), items_(visibleItems(root_)),
          language_(driver.workspace().preferences().language()) {}

    QString run() {
        static const QHash<QString, void (Inspection::*)()> inspections{
            {"watch", &Inspection::watch},     {"play", &Inspection::play},
            {"guide", &Inspection::guide},     {"duel", &Inspection::duel},
            {"compare", &Inspection::compare}, {"build", &Inspection::build},
            {"check", &Inspection::check},     {"lessons", &Inspection::lessons},
            {"levels", &Inspection::levels},   {"program", &Inspection::ownProgram}};
        const QString& id = driver_.modeId();
        if (!inspections.contains(id))
            return "Nothing inspects the mode " + id;
        for (const QQuickItem* button : itemsWith(root_, "chosen")) {
            if (const QString mode = button->property("mode").toString(); !mode.isEmpty())
                expect(button->property("checked").toBool() ==
                           (mode == (id == "program" ? "build" : id)),
                       "the button of " + mode);
        }
        (this->*inspections[id])();
        if (hidesPanes())
            faults_.removeIf([](const QString& fault) {
                return fault.contains("nothing called") || fault.endsWith("is not shown");
            });
        return faults_.value(0);
    }

private:
    bool hidesPanes() const {
        return std::ranges::any_of(
            items_, [](const QQuickItem* item) { return item->property("enlarged").toBool(); });
    }

    void expect(bool holds, const QString& what) {
        if (!holds)
            faults_.append(driver_.modeId() + ": " + what);
    }

    QString text(const QString& name, int which = 0) const {
        for (const QQuickItem* item : items_) {
            if (item->objectName() == name && which-- == 0)
                return item->property("text").toString();
        }
        return "nothing called " + name;
    }

    void expectCount(const QString& name, const Count& count, int which = 0) {
        static const QRegularExpression number("[0-9]+");
        expect(number.match(ungrouped(text(name, which))).captured() == decimal(count),
               text(name, which));
    }

    void expectDesk(Desk& desk) {
        const QString fault = disagreement(root_, desk);
        expect(fault.isEmpty(), fault);
    }

    void expectSession(const Transport& transport) {
        expect(&driver_.desk().shown() == &transport, "it shows another track");
        expectDesk(driver_.desk());
        if (transport.cursor() || driver_.desk().isPlay())
            expectCount("counter", transport.movesMade());
    }

    void watch() { expectSession(driver_.session().replay()); }
    void play() {
        auto& mode = driver_.mode<PlayMode>("play");
        if (!mode.isReviewing()) {
            expectSession(driver_.session().game().transport());
            return;
        }
        Review& review = *mode.review();
        expect(review.hers()->position() ==
                   driver_.session().game().attempt().positionAfter(review.movesMade()),
               "the review is of other moves");
        const QString fault =
            disagreement(root_, *review.hers()) + disagreement(root_, *review.best());
        expect(fault.isEmpty(), fault);
    }

    void guide() {
        Desk& desk = *driver_.mode<GuideMode>("guide").desk();
        expectDesk(desk);
        const auto& cursor = desk.shown().cursor();
        if (!cursor)
            return;
        expectCount("counter", desk.track().length() - cursor->movesMade());
        if (const auto next = cursor->nextMove())
            expect(text("guideMove") ==
                       Wording(desk.track().problem().variant).move(*next).prose(language_),
                   text("guideMove"));
    }

    void duel() {
        auto& mode = driver_.mode<DuelMode>("duel");
        int side = 0;
        for (Desk* desk : {mode.left(), mode.right()}) {
            expectDesk(*desk);
            if (!hidesPanes())
                expectCount("sideCounter", desk->game()->movesMade(), side++);
            expect(desk->game()->whole().byBestMethod() ==
                       driver_.session().problem().byBestMethod(),
                   "another puzzle");
        }
    }

    void compare() {
        auto& mode = driver_.mode<CompareMode>("compare");
        int side = 0;
        for (Lane* lane : {mode.left(), mode.right()}) {
            const Count made = std::min(*readCount(mode.transport()->move()), lane->total());
            expectDesk(*lane->desk());
            expect(lane->transport().movesMade() == made, "a lane is out of step");
            expect(hidesPanes() ||
                       text("laneCounter", side++).contains(roughly(made).brief(language_) + " / "),
                   "a lane's counter");
        }
    }

    void ownProgram() {
        auto& mode = driver_.mode<ProgramMode>("program");
        expectDesk(*mode.desk());
        expect(text("sourceEditor") == mode.source()->text(), text("sourceEditor"));
        for (const QQuickItem* line : itemsWith(root_, "guilty"))
            expect(line->property("lit").toBool() == (line->property("number") == mode.litLine()),
                   "the lit line");
        if (mode.desk()->track().length() > 0)
            expectCount("counter", mode.desk()->shown().movesMade());
    }

    void build() {
        auto& mode = driver_.mode<BuildMode>("build");
        expectDesk(*mode.desk());
        if (mode.isComplete())
            expectCount("counter", mode.desk()->shown().movesMade());
        const Preferences& preferences = mode.preferences();
        const Wording wording(mode.desk()->track().problem().variant, preferences.pegNames());
        for (int blank = 0; blank < Draft::kBlanks; ++blank) {
            if (blank == Draft::kAction &&
                mode.draft().at(Draft::kBase) == static_cast<int>(BaseCase::None)) {
                expect(driver_.find("blank" + QString::number(blank)) == nullptr,
                       "an action without a base case");
                continue;
            }
            const QString shown = text("blank" + QString::number(blank));
            const int choice = mode.draft().at(blank);
            expect(choice == Draft::kEmpty
                       ? shown.contains(u'?') || shown.contains(u'？')
                       : shown == choiceName(blank, choice, preferences.codeForm(), wording)
                                      .brief(language_),
                   "the blank " + shown);
        }
    }

    void check() {
        auto& mode = driver_.mode<CheckMode>("check");
        ListReview& review = *mode.review();
        if (mode.view() == CheckMode::Entry)
            expect(text("listEditor") == mode.draft()->text(), "the editor");
        if (mode.view() == CheckMode::Class) {
            const std::vector<check::Mark>& marks = mode.table()->marks();
            const auto optimal =
                std::ranges::count(marks, check::Verdict::Optimal, &check::Mark::verdict);
            for (const auto number : {optimal, std::ssize(marks)})
                expect(text("counter").contains(QString::number(number)), text("counter"));
        }
        if (mode.view() != CheckMode::List || !review.isJudged())
            return;
        expect(text("verdict") ==
                   check::nameOf(review.judgement()->verdict).capitalised().title(language_),
               text("verdict"));
        expectDesk(*review.desk());
        expectCount("counter", review.step());
        const auto& track = dynamic_cast<const ListTrack&>(review.desk()->track());
        for (const QQuickItem* line : itemsWith(root_, "wrong")) {
            if (review.step() > 0 && line->objectName().startsWith("line"))
                expect(line->property("current").toBool() ==
                           (line->property("number").toInt() == track.walk().lineAt(review.step())),
                       line->objectName());
        }
    }

    void levels() {
        auto& mode = driver_.mode<LevelsMode>("levels");
        if (mode.view() == LevelsMode::View::Path)
            expectCount("tally", mode.pupils()->starsOf(mode.pupils()->current()));
        if (mode.view() != LevelsMode::View::Level)
            return;
        Challenge& challenge = *mode.challenge();
        expect(text("rule") == challenge.level().rule.prose(language_), text("rule"));
        expect((driver_.find("starsWon") != nullptr) == challenge.isWon(), "the stars");
        if (challenge.board() == challenge.desk()->board())
            expectDesk(*challenge.desk());
        if (challenge.listsMoves())
            expectCount("counter", challenge.game().movesMade());
    }

    void lessons() {
        auto& mode = driver_.mode<LessonsMode>("lessons");
        if (mode.isEditing()) {
            editor(*mode.editor());
            return;
        }
        if (!mode.isOpen()) {
            expect(driver_.find("lesson-rules") != nullptr, "the shelf");
            return;
        }
        LessonPlayer& player = *mode.player();
        expectCount("pageCounter", player.place().page + 1);
        // A page without a sentence, such as a title, keeps no room for one.
        const QQuickItem* sentence = driver_.find("lessonText");
        const QString words =
            sentence != nullptr ? sentence->property("words").toString() : QString();
        expect(words == player.page().beats[player.place().beat].text.prose(language_), words);
        for (BoardPaneModel* board : player.stage().boards())
            expectDesk(*board->desk());
    }

    // Against the draft itself, read afresh. The page beneath an open card waits for it to close.
    void editor(LessonEditor& editor) {
        const lesson::Draft& draft = editor.draft();
        expectCount("pageCounter", draft.focus().page);
        if (editor.card()->isOpen()) {
            const QAbstractItemModel& boxes = *editor.card()->boxes();
            for (int box = 0; box < boxes.rowCount(); ++box) {
                const QString words = text(QString("box%1").arg(box));
                expect(words == boxes.index(box, 0).data(boxes.roleNames().key("words")), words);
            }
            return;
        }
        const lesson::Proof proof = lesson::proofOf(draft.content(), draft.focus().page);
        const QQuickItem* sentence = driver_.find("lessonText");
        const QString words =
            sentence != nullptr ? sentence->property("words").toString() : QString();
        expect(words == proof.page.beats[proof.beatAt(draft.focus().step)].text.prose(language_),
               words);
        expect(proof.flaws.empty() || driver_.find("editorAlert") != nullptr,
               "a fault is not told");
        auto start = proof.start.cursors.begin();
        for (const lesson::Pane& pane : proof.page.panes) {
            if (pane.kind == lesson::PaneKind::Board)
                expect(editor.boardAt(pane.field)->board()->scene().position == start++->position(),
                       "the start of " + pane.field);
        }
    }

    WindowDriver& driver_;
    QQuickItem* root_;
    QList<QQuickItem*> items_;
    Language language_;
    QStringList faults_;
};

} // namespace

QString disagreement(WindowDriver& driver) {
    return Inspection(driver).run();
}

} // namespace hanoi
