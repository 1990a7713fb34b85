#include "check/class_summary.h"
#include "check/feedback.h"
#include "check/marks_csv.h"
#include "check/random_lists.h"
#include "support/suite.h"

using namespace hanoi;
using namespace hanoi::check;

namespace {

Report checked(const QByteArray& text, const Request& request = {}, const Choices& choices = {}) {
    return *Checker(*settingFor(request)).checkBytes(text, choices);
}

QString verdicts(const Report& report) {
    QStringList ids;
    for (const Mark& mark : marksOf({}, report))
        ids.append(idOf(mark.verdict()));
    return ids.join(u' ');
}

QString message(const Report& report) {
    return marksOf({}, report).front().feedback.brief(Language::English);
}

QByteArray arrows(const std::vector<Move>& moves) {
    QByteArray text;
    for (const Move& move : moves)
        text += QByteArray(1, pegLetter(move.from)) + "->" + pegLetter(move.to) + '\n';
    return text;
}

} // namespace

class TestChecker : public QObject {
    Q_OBJECT

private slots:
    void legalListsReadBackInAnyShape() {
        for (unsigned seed = 0; seed < 400; ++seed) {
            test::RandomLists random(seed);
            const Problem problem = random.problem();
            const SolverPtr solver = problem.makeSolver();
            const auto moves = random.legalList(problem, *solver);
            const QByteArray text = random.print(problem, moves);
            const QByteArray context = "seed " + QByteArray::number(seed) + '\n' +
                                       QByteArray(text).replace('\0', "").left(200);
            const Report report = checked(text, {.puzzle = std::string(problem.puzzle().id)});
            QVERIFY2(report.judgements.size() == 1, context);
            const Judgement& result = report.judgements[0];
            QVERIFY2(result.problem == problem && result.moves == moves.size() && !result.fault,
                     context);

            std::size_t detour = 0;
            Position position = problem.start;
            for (std::size_t at = 0; at < moves.size(); ++at) {
                QVERIFY2(moveFor(problem, position, report.reading->runs[0], at) == moves[at],
                         context);
                const Count before = solver->distance(position);
                problem.rules->make(position, moves[at]);
                if (detour == 0 && solver->distance(position) >= before)
                    detour = at + 1;
            }
            QCOMPARE(result.detour ? result.detour->move : 0, detour);
            QCOMPARE(result.verdict, detour == 0 ? Verdict::Optimal : Verdict::Longer);
        }
    }

    void corruptedListsGetTheirFault() {
        for (unsigned seed = 0; seed < 400; ++seed) {
            test::RandomLists random(seed);
            const Problem problem = random.problem();
            auto moves = random.legalList(problem, *problem.makeSolver());
            const std::size_t spoilt = 1 + random.below(moves.size() - 1);
            const Position position = positionAfter(problem, listOfMoves(moves), spoilt);
            std::optional<Refusal> refusal;
            for (Move& move = moves[spoilt]; !refusal;
                 refusal = problem.rules->refusal(position, move)) {
                move.from = random.below(problem.variant.places);
                move.to = random.below(problem.variant.places);
            }
            const QByteArray text = random.print(problem, moves);
            const QByteArray context = "seed " + QByteArray::number(seed) + '\n' +
                                       QByteArray(text).replace('\0', "").left(200);
            const Report report = checked(text, requestFor(problem));
            QVERIFY2(verdicts(report) == "illegal", context);
            const Fault& fault = *report.judgements[0].fault;
            QVERIFY2(fault.move == spoilt + 1 && fault.refusal->reason == refusal->reason, context);
        }
    }

    void splicedFilesAlwaysGetAnAnswer() {
        std::vector<QByteArray> files;
        for (const auto& [path, obstacle] : handInsAt({HANOI_TESTS "/check/wordings"}))
            files.push_back(load(path)->left(200));
        test::RandomLists random(1);
        for (int round = 0; round < 3000; ++round) {
            QByteArray text = files[random.below(files.size())];
            for (int edit = random.below(4); edit >= 0; --edit) {
                const QByteArray& other = files[random.below(files.size())];
                const QByteArray piece =
                    other.mid(random.below(other.size())).left(random.below(12));
                const int at = random.below(text.size() + 1);
                text = text.left(at) + piece + text.mid(at + piece.size() / 2);
            }
            const Report report = checked(text, requestFor(random.problem()));
            for (const Mark& mark : marksOf({}, report)) {
                const auto fault = mark.judgement ? mark.judgement->fault : std::nullopt;
                QVERIFY2(!mark.feedback.isEmpty(), text);
                QVERIFY2(!fault || !report.text->isBlank(fault->listed.line), text);
            }
        }
    }

    void texts_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("puzzle");
        QTest::addColumn<QString>("verdict");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const QByteArray& text, const char* verdict,
                            const char* words, const char* puzzle = "classic") {
            QTest::newRow(name) << text << puzzle << verdict << words;
        };
        row("backwards", "B->A\nC->A\nC->B", "illegal", "Move 1 ");
        row("wrong peg", "A->C\nA->B\nC->B", "wrong-peg", "would be optimal");
        row("wrong peg, slowly", "A->C\nC->B", "wrong-peg", "not be optimal");
        row("two readings", "1→2\n2→3\n1→3", "unreadable", "a disc and its destination");
        row("stray line", "We go from A to C\nA->B\nA->C\nB->C", "unreadable",
            "Line 1 is not a move");
        row("half a move", "A->B\nA->\nB->C", "unreadable", "Line 2");
        row("an odd line", "A->B\nA->B->C\nB->C", "unreadable", "Line 2");
        row("sides", "1 left\n2 right\n1 left\n3 left\n1 left\n2 right\n1 left", "optimal",
            "7 moves");
        row("a paragraph", "先把1号盘从A移到B，再把2号盘从A移到C，最后把1号盘从B移到C。", "optimal",
            "3 moves");
        row("a loose paragraph", "Lift it from A to B, from A it goes to C\nB->C", "unreadable",
            "Line 1");
        row("columns turned", "to from\nB A\nC A\nC B", "optimal", "3 moves");
        row("a remark", "A->B\n把2号盘从A移到C完成\nB->C", "unreadable", "Line 2 may");
        row("another puzzle", "下1 下3 上1 下2 下1", "unreadable", "the right puzzle");
        row("a fourth peg", "A->B\nA->C\nA->D\nC->D\nB->D", "unreadable", "more pegs");
        row("covered disc", "disk 2 to B\ndisk 1 to C", "illegal", "not on top");
        row("largest is 1", "disk 2: A->B\ndisk 1: A->C\ndisk 2: B->C", "optimal", "3 moves");
        row("colours", "\x1b[1;31mA\x1b[0m->\x1b[32mC\x1b[0m", "optimal", "1 move");
        row("full width", "１号盘：Ａ－＞Ｃ", "optimal", "1 move");
        row("runs", "A->C\n\nA->B\nA->C\nB->C", "optimal optimal", "1 move");
        row("a leap", "[2,1] [] []\n[2] [1] []\n[] [] [2,1]", "unreadable", "line 3");
        row("bits", "111\n011\n010\n110\n100\n000", "optimal", "5 moves", "rings");
        row("numerals", "下一，下三，上一，下一二", "optimal", "4 moves", "rings-paired");
        row("pair unpaired", "-1&2", "illegal", "Move 1 ", "rings");
        row("empty", " \r\n", "unreadable", "empty");
        row("code", "def h(n, a, b, c):\n    print(a, '->', c)\n", "unreadable", "source code");
        row("picture", "\xff\xd8\xff\xe0", "unreadable", "picture");
        row("word", "PK\x03\x04....word/document.xml", "unreadable", "Word");
        row("prose", "Sorry, I did not finish.", "unreadable", "No list");
    }

    void texts() {
        QFETCH(QByteArray, text);
        QFETCH(QString, puzzle);
        QFETCH(QString, words);
        const Report report = checked(text, {.puzzle = puzzle.toStdString()});
        QTEST(verdicts(report), "verdict");
        QVERIFY2(message(report).contains(words), qPrintable(message(report)));
    }

    void aReadingCanBeCorrected() {
        QCOMPARE(verdicts(checked("B->A\nC->A\nC->B", {}, {.sourceFirst = false})), "optimal");
        QCOMPARE(verdicts(checked("red->green\nred->blue\ngreen->blue")), "unreadable");
        QCOMPARE(verdicts(checked("red->green\nred->blue\ngreen->blue", {},
                                  {.pegNames = {"Red", "Green", "Blue"}})),
                 "optimal");
        QCOMPARE(verdicts(checked("A->C\nA->B\nC->B", {}, {.pegNames = {"A", "C", "B"}})),
                 "optimal");
        QCOMPARE(verdicts(checked("1→2\n2→3\n1→3", {}, {.discToPeg = true})), "optimal");
        const QByteArray labelled = "disk 2 A->B\ndisk 3 A->C\ndisk 2 B->C";
        QCOMPARE(verdicts(checked(labelled)), "wrong-labels");
        QCOMPARE(verdicts(checked(labelled, {}, {.numbering = Numbering{2}})), "optimal");
        QCOMPARE(verdicts(checked(labelled, {}, {.useLabels = false})), "optimal");
    }

    void anyOtherPegMayBeTheGoal() {
        const Request any{.goal = "any"};
        QCOMPARE(verdicts(checked("A->C\nA->B\nC->B", any)), "optimal");
        QCOMPARE(verdicts(checked("A->B\nA->C\nB->C", any)), "optimal");
        QCOMPARE(verdicts(checked("A->C\nC->B", any)), "longer");
        QCOMPARE(verdicts(checked("A->C\nC->A", any)), "unfinished");
        QVERIFY(!checked("A->C\nA->B", any).judgements.at(0).detour);
        QVERIFY(!settingFor({.puzzle = "rings", .goal = "any"}));
    }

    void aListForAnotherPuzzleKeepsItsVerdict() {
        const Report silver = checked("1: A->B\n1: A->B\n2: A->C\n2: A->C\n1: B->C\n1: B->C");
        QCOMPARE(verdicts(silver), "illegal");
        QCOMPARE(otherPuzzle(silver, 0), (Variant{findPuzzle("double"), 2, 3}));
        QVERIFY(message(silver).contains("For another puzzle this list is optimal"));
        const Report paired = checked("-1&2 -4 +1&2 -1 -3 +1 -1&2", {.puzzle = "rings"});
        QCOMPARE(otherPuzzle(paired, 0), (Variant{findPuzzle("rings-paired"), 4, 2}));
        QVERIFY(!otherPuzzle(checked("A->B\nA->B\nB->C"), 0));
        QVERIFY(!otherPuzzle(checked("A->B\nB->C", {.size = "3"}), 0));
    }

    void aPositionFixesTheSize() {
        QCOMPARE(verdicts(checked("B->C", {.start = "/1/3,2"})), "optimal");
        QCOMPARE(verdicts(checked("A->C", {.start = "3,2,1//"})), "unfinished");
    }

    void movesAfterAnIllegalOneInventNoDisc() {
        const Judgement slip = checked("A->C\nA->B\nC->B\nA->C\nB->C\nB->C\nA->C").judgements.at(0);
        QCOMPARE(slip.problem.variant.size, 3);
        QCOMPARE(slip.detour->move, 5U);
        QCOMPARE(slip.fault->move, 6U);
        // This is as long, but it solves two discs legally.
        const Judgement legal =
            checked("A->B\nB->C\nA->B\nC->A\nB->C\nA->B\nB->C").judgements.at(0);
        QCOMPARE(legal.problem.variant.size, 2);
    }

    void pastATableNoDetourIsClaimed() {
        const Problem problem = *resolve({.puzzle = "multi-peg", .size = "14", .pegs = "5"});
        std::vector<Move> moves{{1, 0, 1}, {1, 1, 0}};
        forEachMove(solve(problem)->root(), [&](Move move) {
            moves.push_back(move);
            return true;
        });
        const Judgement result = *Judge().judge(problem, listOfMoves(moves));
        QCOMPARE(result.verdict, Verdict::Longer);
        QCOMPARE(result.minimum.standing, Standing::BestKnown);
        QVERIFY(!result.detour);
    }

    void checkingCanBeCancelled() {
        Checker checker(*settingFor({}));
        QVERIFY(
            !checker.checkBytes(arrows(printedMoves({}, 15)), {}, [](double) { return false; }));
        int marked = 0;
        QVERIFY(!markFiles(
            checker, handInsAt({HANOI_TESTS "/check/samples"}), [&](const Mark&) { ++marked; }, {},
            [&](double) { return marked < 3; }));
        QCOMPARE(marked, 3);
    }

    void mistakesAreGroupedCommonestFirst() {
        const Program early{.order = MoveOrder::Before};
        std::vector<Mark> marks;
        for (const QByteArray& text :
             {QByteArray("C->A"), arrows(printedMoves(early, 3)), QByteArray("A->C"),
              "n = 4\n" + arrows(printedMoves(early, 4))})
            marks.push_back(marksOf("list", checked(text)).front());
        const auto groups = groupMistakes(marks);
        QCOMPARE(groups.size(), 2U);
        QCOMPARE(groups[0].marks, (std::vector<std::size_t>{1, 3}));
        QCOMPARE(groups[1].marks, std::vector<std::size_t>{0});
    }

    void csvKeepsTextAsText() {
        const Report report = checked("A->C");
        const QByteArray csv = csvOf({marksOf("=1+1", report)[0], marksOf("李, \"四\"", report)[0]},
                                     Language::Chinese);
        QVERIFY(csv.startsWith("\xef\xbb\xbf文件,"));
        QVERIFY(csv.contains("\r\n'=1+1,1,1,最优,"));
        QVERIFY(csv.contains("\r\n\"李, \"\"四\"\"\",1,"));
    }
};

HANOI_SUITE(TestChecker, QCoreApplication)
#include "tst_checker.moc"
