#include "core/request.h"
#include "lesson/capacity.h"
#include "lesson/editing/draft.h"
#include "lesson/editing/field_path.h"
#include "lesson/editing/form.h"
#include "lesson/editing/page_edits.h"
#include "lesson/editing/problem_edits.h"
#include "lesson/editing/proof.h"
#include "lesson/editing/typed_text.h"
#include "lesson/figures.h"
#include "lesson/functions.h"
#include "lesson/loader.h"
#include "lesson/own_lessons.h"
#include "support/plain.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace hanoi;
using namespace hanoi::lesson;

namespace {

constexpr auto kOldPowers =
    R"json({"hanoi-lesson": 1, "title": "T", "pages": [{"title": "P", "text": "2^(n) {2^(3)}",
    "steps": [{"ask": "?", "answer": "2^(2)", "why": "w", "hint": "h"}]}]})json";
constexpr auto kEditedFile = HANOI_TESTS "/lesson/version-2-edited.lesson";

Draft draftAt(const QString& name, const QString& page) {
    Draft draft = *Draft::load(name);
    draft.look({draft.numberOfPage(page)});
    return draft;
}

// The source after a text box that showed it has come to say this.
QString retyped(const QString& source, const QString& text, int cursor, Span selected = {}) {
    TypedText typed(source, Language::English);
    TypedText cut;
    typed.retype(text, cursor, selected, cut);
    return typed.source();
}

// What the class reads, with the marks of its scripts.
Phrase inClass(const QString& source) {
    QJsonObject content = withValue(Draft::blank(QString("A")).content(), "pages[1].text", source);
    const CompiledPage compiled = compilePage(content, 1);
    return compiled.faults.empty() ? compiled.page.beats.front().text
                                   : compiled.faults.front().cause;
}

void forEachString(const QJsonValue& value, const Site& site,
                   const std::function<void(const Site&, const QString&)>& visit) {
    if (value.isString())
        visit(site, value.toString());
    for (int number = 1; number <= value.toArray().size(); ++number)
        forEachString(value[number - 1],
                      site == Site{0, "pages"} ? Site{number}
                                               : Site{site.page, itemOf(site.field, number)},
                      visit);
    for (const QString& key : value.toObject().keys())
        forEachString(value[key], {site.page, site.field.isEmpty() ? key : site.field + u'.' + key},
                      visit);
}

// Does to a draft whatever the editor can.
class RandomAuthor {
public:
    explicit RandomAuthor(int seed) : random_(seed) {}

    int below(qsizetype bound) { return random_.bounded(static_cast<int>(bound)); }

    QString words() {
        static const QStringList parts{"a",
                                       " ",
                                       "{",
                                       "}",
                                       "^",
                                       "_",
                                       "(",
                                       ")",
                                       "^(",
                                       "\"",
                                       "\\",
                                       "<b>",
                                       "%1",
                                       "汉",
                                       "😀",
                                       "{classic(3)}",
                                       ",\n    \"images\": "};
        QString text;
        for (int count = below(9); count > 0; --count)
            text += parts[below(parts.size())];
        return text;
    }

    void edit(Draft& draft) {
        const int page = 1 + below(draft.pageCount());
        draft.look({page});
        switch (below(12)) {
        case 0: draft.addPage(newPage(static_cast<Layout>(below(5)))); break;
        case 1: draft.copyPage(page); break;
        case 2: draft.removePage(page); break;
        case 3: draft.movePage(page, 1 + below(draft.pageCount())); break;
        case 4: draft.setSkipped(page, below(2) == 0); break;
        case 5:
            draft.bringPage(*Draft::load(below(3) == 0 ? kEditedFile : builtInIds()[below(9)]),
                            1 + below(4));
            break;
        case 6: draft.putImage("\x89PNG" + words().toUtf8().repeated(200), {}); break;
        case 7: write(draft); break;
        default: draft.setPage(changed(draft.page(), proofOf(draft.content(), page).page));
        }
    }

private:
    void write(Draft& draft) {
        std::vector<Site> sites;
        forEachString(draft.page(), {draft.focus().page}, [&](const Site& site, const QString&) {
            if (entryAt(draft.content(), inEitherLanguage(site)))
                sites.push_back(inEitherLanguage(site));
        });
        if (!sites.empty())
            draft.write(sites[below(std::ssize(sites))],
                        textSaying(words().repeated(1 + below(3))));
        draft.endWriting();
    }

    QJsonObject changed(const QJsonObject& page, const Page& shown) {
        const Pane* pane =
            shown.panes.empty() ? nullptr : &shown.panes[below(std::ssize(shown.panes))];
        const Question* asked = shown.questions.empty() ? nullptr : &shown.questions.front();
        const int roll = below(4);
        if (pane != nullptr && pane->kind == PaneKind::Board && below(3) > 0) {
            const Problem& old = *pane->problem;
            const int place = below(old.variant.places);
            const std::array problems{withPuzzle(old, catalogue()[below(8)]),
                                      withSize(old, 1 + below(7)), withGoal(old, place),
                                      withPiecePut(old, {1, old.start.placeOf(1), place})};
            return withBoard(page, pane->field, problems.at(roll));
        }
        if (pane != nullptr && pane->kind == PaneKind::List &&
            !pane->rows.back().front().field.isEmpty() && below(3) > 0)
            return (roll < 2 ? withLineAfter : withoutLine)(page, pane->rows.back().front().field);
        if (asked != nullptr && below(2) == 0) {
            const QString& field = asked->answers.back().field;
            const QString step = itemOf("steps", numberIn(field, "steps"));
            return roll == 0      ? withoutWords(page, step)
                   : asked->typed ? withAnswer(page, step, QString::number(below(9)))
                   : roll == 1    ? withChoice(page, step)
                                  : (roll == 2 ? withoutChoice : withRightChoice)(page, field);
        }
        if (roll == 0 && pane != nullptr)
            return withoutPane(page, pane->field);
        return roll == 1 ? withPane(page, Layout::Board)
                         : withStep(page, 1 + below(4), static_cast<StepKind>(below(3)));
    }

    QRandomGenerator random_;
};

} // namespace

class TestLessonEditing : public QObject {
    Q_OBJECT

private slots:
    void aFigureShowsItsValueAndStaysComputed() {
        const QString source = "It takes {classic(4)} moves.";
        QCOMPARE(TypedText(source, Language::English).shown(), "It takes 15 moves.");
        QCOMPARE(TypedText("{classic(20)}", Language::Chinese).shown(), "104 8575");
        QCOMPARE(retyped(source, "We need 15 moves.", 7), "We need {classic(4)} moves.");
        QCOMPARE(retyped(source, "It takes 115 moves.", 10), "It takes 1{classic(4)} moves.");
        QCOMPARE(retyped(source, "It takes 155 moves.", 12), "It takes {classic(4)}5 moves.");
        QCOMPARE(retyped(source, "It takes 1x5 moves.", 11), "It takes {classic(4)}x moves.");
        QCOMPARE(retyped(source, "It takes 1 moves.", 10), "It takes  moves.");
        QCOMPARE(retyped(source, "It takes 1 moves.", 10, {9, 11}), "It takes 1 moves.");
    }

    void aFigureThatIsCutAndPastedIsStillOne() {
        TypedText text("{classic(4)} moves, ", Language::English);
        TypedText cut;
        text.retype(", ", 0, {0, 8}, cut);
        QCOMPARE(text.retype(", 15 moves", 10, {}, cut), 10);
        QCOMPARE(text.source(), ", {classic(4)} moves");
    }

    void aScriptIsTypedInWithoutItsBrackets() {
        QCOMPARE(TypedText("2^(n) − T_(k)", Language::English).shown(), "2n − Tk");
        QCOMPARE(retyped("2^(n+1) − 1", "2n+21 − 1", 4), "2^(n+21) − 1");
        QCOMPARE(retyped("2^(n) − 1", "2k − 1", 2, {1, 2}), "2^(k) − 1");
        QCOMPARE(retyped("2^(n)", "2n!", 3), "2^(n)!");
        TypedText text("x2", Language::English);
        text.toggleRaised({1, 2});
        QCOMPARE(text.source(), "x^(2)");
    }

    void whateverIsTypedStaysText() {
        RandomAuthor author(1);
        for (int round = 0; round < 2000; ++round) {
            const QString typed = author.words();
            const QString source = retyped({}, typed, 0);
            QCOMPARE(english(inClass(source)).remove(QChar(0x2060)), typed);
            QCOMPARE(TypedText(source, Language::English).shown(), typed);
        }
    }

    void everyBuiltInTextCanBeReachedAndReadsBackTheSame() {
        int texts = 0;
        for (const QString& id : builtInIds()) {
            const QJsonObject content = Draft::load(id)->content();
            forEachString(content, {}, [&](const Site& written, const QString& source) {
                const Site site = inEitherLanguage(written);
                const auto entry = entryAt(content, site);
                QVERIFY2(entry || site == written, qPrintable(id + ' ' + pathOf(site)));
                if (!entry)
                    return;
                ++texts;
                QVERIFY2(std::ranges::count(formAt(content, site).entries, site, &Entry::site) == 1,
                         qPrintable(pathOf(site)));
                const TypedText text(source, Language::Chinese, entry->isLiteral);
                QVERIFY2(entry->isLiteral || !text.shown().contains(u'{'), qPrintable(source));
                if (source.size() <= kLongestText)
                    QVERIFY2(inClass(text.source()) == inClass(source), qPrintable(source));
            });
        }
        QVERIFY(texts > 2000);
    }

    void eachLanguageIsWrittenByItself() {
        using enum Language;
        QCOMPARE(withSource("", Chinese, Chinese, "塔"), QJsonObject({{"zh", "塔"}}));
        QCOMPARE(withSource("A→C", Chinese, Chinese, "A→B"), "A→B");
        QCOMPARE(withSource("A→C", English, Chinese, "to C"),
                 QJsonObject({{"zh", "A→C"}, {"en", "to C"}}));
        QCOMPARE(english(wordsOf(QJsonObject{{"zh", "塔"}})), "塔");
    }

    void aCountOfMovesCanBeAskedOfEveryPuzzle() {
        for (const Puzzle& puzzle : catalogue())
            QCOMPARE(*Figures().evaluate(QString::fromStdString(movesExpression(puzzle, 5))),
                     count({.puzzle = std::string(puzzle.id), .size = "5"})->moves);
    }

    void theFileThatTheEditorWritesOpensForGood() {
        const auto read = loadLesson(kEditedFile);
        QCOMPARE(read->pages.size(), 3);
        QCOMPARE(read->cover, "legend");
        QVERIFY(read->pages[0].panes[0].image.startsWith("\x89PNG"));
        QVERIFY(read->pages[1].panes[0].image.startsWith("\xff\xd8"));
        const Count moves = solve(*read->pages[2].panes[0].problem)->moves();
        QCOMPARE(read->pages[2].beats[1].moment.cursors[0].movesMade(), moves);
        QCOMPARE(Count(std::ssize(read->pages[2].beats)), moves + 3);
        QVERIFY(!Document::loadWords(kEditedFile)->content().contains("images"));
        QCOMPARE(english(synopsisOf(kEditedFile).title), "Every field that the editor adds");
    }

    void versionOneReadsTheSameOnceItIsEdited() {
        const Lesson edited =
            *compile(Document(Draft::of(*Document::read(kOldPowers))->content())).lesson;
        QCOMPARE(english(edited.pages[0].beats[0].text).remove(QChar(0x2060)), "2^(n) 8");
        QCOMPARE(edited.pages[0].questions[0].right().number, Count(4));
        QCOMPARE(edited.pages[0].id, readLesson(kOldPowers)->pages[0].id);
    }

    void everyLayoutAndEveryBuiltInPageIsSoundAnywhere() {
        for (const Layout layout :
             {Layout::Words, Layout::Picture, Layout::Question, Layout::Board, Layout::Replay}) {
            Draft draft = Draft::blank(QString("A"));
            QVERIFY(draft.addPage(newPage(layout)).isEmpty());
            QCOMPARE(compile(Document(draft.content())).lesson->pages.size(), 2);
        }
        for (const QString& id : builtInIds()) {
            const Draft other = *Draft::load(id);
            Draft draft = Draft::blank(QString("A"));
            for (int page = 1; page <= other.pageCount(); ++page)
                draft.bringPage(other, page);
            QCOMPARE(draft.pageCount(), other.pageCount() + 1);
            QVERIFY2(flawsIn(draft.content()).empty(), qPrintable(id));
        }
    }

    void aPictureTravelsWithItsPageAndGoesWithIt() {
        Draft draft = Draft::blank(QString("A"));
        draft.bringPage(*Draft::load(kEditedFile), 3);
        draft.copyPage(2);
        QCOMPARE(draft.content()["images"].toObject().size(), 1);
        QVERIFY(compile(Document(draft.content()))
                    .lesson->pages[2]
                    .panes[0]
                    .image.startsWith("\xff\xd8"));
        draft.removePage(2);
        draft.removePage(2);
        QVERIFY(!draft.content().contains("images"));
    }

    void whatWouldPassALimitIsRefusedAndChangesNothing() {
        Draft draft = Draft::blank(QString("A"));
        QVERIFY(draft.putImage("\x89PNG" + QByteArray(16 << 20, 'a'), {}).isEmpty());
        QVERIFY(
            english(draft.putImage("\x89PNG" + QByteArray(2 << 20, 'b'), {})).contains("24 MB"));
        QCOMPARE(draft.pageCount(), 2);
        QVERIFY(readLesson(Document(draft.content()).text()));
        draft.undo();
        while (draft.hasRoomForPage())
            draft.copyPage(1);
        QVERIFY(english(draft.addPage(newPage(Layout::Words))).contains("60 pages"));
    }

    void aStepThatPlayedToTheEndStillDoes() {
        Draft draft = draftAt("rules", "results");
        draft.setPage(withBoard(draft.page(), "panes[1]", *resolve({.size = "2"})));
        const CompiledPage compiled = compilePage(draft.content(), draft.focus().page);
        QVERIFY(compiled.faults.empty());
        QCOMPARE(compiled.page.beats.back().moment.cursors[0].movesMade(), Count(3));
    }

    void aBoardKeepsWhatItCanOfItsStart() {
        const Problem scattered = *resolve({.start = "3/2/1"});
        QVERIFY(withSize(scattered, 4) == *resolve({.start = "4,3/2/1"}));
        QVERIFY(withGoal(*resolve({}), 0) == *resolve({.start = "C", .goal = "A"}));
        QVERIFY(withPiecePut(*resolve({.puzzle = "multi-peg"}), {1, 0, 3}) ==
                *resolve({.puzzle = "multi-peg", .start = "D", .goal = "A"}));
    }

    void aFaultIsPlacedOnItsThingAndToldWithoutTheFile() {
        Draft draft = draftAt("rules", "refused");
        draft.setPage(withBoard(draft.page(), "panes[1]", *resolve({.size = "5"})));
        draft.write({5, "steps[2].choices[3].text.zh"}, QString(83, u'长'));
        const std::vector<Flaw> flaws = flawsIn(draft.content());
        QCOMPARE(flaws.size(), 2);
        QVERIFY(flaws[0].spot == Site(5, "panes[1]") &&
                english(flaws[0].words).contains("against the rules"));
        QVERIFY(flaws[1].spot == Site(5, "steps[2].choices[3].text"));
        QCOMPARE(english(flaws[1].words), "Choice: This is 3 characters too long.");
        // The page is still shown, with its question.
        QCOMPARE(proofOf(draft.content(), 5).page.questions.at(0).answers.size(), 3);
    }

    void aFileWithAnyKeyInItIsShownAndMended() {
        for (const char* key : {"", "a.b", "x[1]", "panes[1]"}) {
            for (const char* holder : {"pages[4]", "pages[4].panes[1]", "pages[4].steps[1]"}) {
                const QJsonObject sound = Draft::load(kEditedFile)->content();
                QJsonObject thing = valueAt(sound, holder).toObject();
                thing[key] = 1;
                const QJsonObject content = withValue(sound, holder, thing);
                QCOMPARE(proofOf(content, 4).page.panes.at(1).kind, PaneKind::Tree);
                QCOMPARE(mended(content, faultsIn(content).at(0).site), sound);
            }
        }
    }

    void typingIsUndoneAtOnceWhereItWasDone() {
        Draft draft = draftAt("rules", "legend");
        const QJsonObject before = draft.content();
        for (const char* title : {"A", "An", "And"})
            draft.write({2, "title"}, title);
        draft.look({7});
        draft.undo();
        QVERIFY(draft.content() == before && draft.focus().page == 2 && !draft.canUndo());
    }

    void anyEditedLessonIsSavedWholeUndoneAndMended() {
        for (int seed = 0; seed < (isThorough() ? 90 : 18); ++seed) {
            RandomAuthor author(seed);
            Draft draft = *Draft::load(builtInIds()[seed % 9]);
            std::vector<QJsonObject> states{draft.content()};
            for (int edit = 0; edit < 40; ++edit) {
                author.edit(draft);
                if (draft.content() != states.back())
                    states.push_back(draft.content());
                const auto saved = Document::read(Document(draft.content()).text());
                QVERIFY2(saved && Draft::of(*saved)->content() == draft.content(),
                         qPrintable(QString::number(seed)));
            }
            QJsonObject content = draft.content();
            for (int mends = 0; !faultsIn(content).empty(); ++mends) {
                const Flaw flaw = flawsIn(content).front();
                QVERIFY2(
                    mends < 100 &&
                        !english(flaw.words).contains(QRegularExpression("[\\[{\"]|field|file")),
                    qPrintable(english(faultsIn(content).front().message())));
                content = mended(content, flaw.site);
            }
            QVERIFY(compile(Document(content)).lesson);
            QVERIFY(states.size() > 20);
            for (auto state = states.rbegin(); state != states.rend(); ++state, draft.undo())
                QVERIFY(draft.content() == *state);
            for (auto state = states.begin(); state != states.end(); ++state, draft.redo())
                QVERIFY(draft.content() == *state);
        }
    }

    void aRemovedLessonIsPutAsideAndABrokenOneIsStillListed() {
        const QTemporaryDir folder;
        const OwnLessons own(folder.path(), false);
        QVERIFY(writeWhole(own.pathOfCopy("a", 1), contents(kEditedFile)).isEmpty());
        QVERIFY(writeWhole(own.pathOfCopy("b", 1), "{").isEmpty());
        QCOMPARE(own.list({kEditedFile}).size(), 3);
        QCOMPARE(contents(own.remove(own.pathOfCopy("a", 1))), contents(kEditedFile));
        const std::vector<Synopsis> left = own.list({});
        QVERIFY(left.size() == 1 && english(left[0].title) == "b-1" && !left[0].outline);
    }
};

HANOI_SUITE(TestLessonEditing, QCoreApplication)
#include "tst_lesson_editing.moc"
