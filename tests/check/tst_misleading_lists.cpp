#include "check/read_lists.h"
#include "modes/build/all_programs.h"
#include "support/plain.h"
#include "support/process.h"
#include "support/suite.h"

#include <QDir>
#include <QRegularExpression>

using namespace hanoi;
using namespace hanoi::test;

class TestMisleadingLists : public QObject {
    Q_OBJECT

private slots:
    void eachFileGetsItsVerdicts_data() {
        QTest::addColumn<QStringList>("cells");
        const QDir folder(HANOI_TESTS "/check/awkward");
        const QStringList rows =
            QString(contents(folder.filePath("expected.tsv"))).trimmed().split(u'\n').mid(1);
        QCOMPARE(rows.size(), folder.entryList({"*.txt"}).size());
        for (const QString& row : rows)
            QTest::newRow(qPrintable(row.section(u'\t', 0, 0))) << row.split(u'\t');
    }

    // A final ? in the table allows a refusal, whose cause is given here.
    void eachFileGetsItsVerdicts() {
        const QMap<QString, QString> causes{
            {"task-line.txt", "Line 1 may or may not be a move"},
            {"was-on.txt", "Nothing in the text says which peg is the source"},
            {"word-in-a-step-cell.txt", "Line 2 may or may not be a move"},
            {"two-columns.txt", "If the moves are in columns"},
            {"windows-1252.txt", "save it as UTF-8"},
            {"garbled-by-the-console.txt", "shows only one peg"},
            {"traceback.txt", "its recursion never stops"}};
        QFETCH(QStringList, cells);
        const QByteArray bytes = contents(HANOI_TESTS "/check/awkward/" + cells[0]);
        if (isNotUnicode(bytes))
            HANOI_NEEDS_GB18030();
        const auto report = checkedWith(bytes, cells[1]);
        QStringList verdicts;
        for (const check::Judgement& run : report.judgements)
            verdicts.append(idOf(run.verdict));
        const QByteArray outcome = outcomeOf(report).toUtf8();
        if (causes.contains(cells[0])) {
            QVERIFY(cells[2].endsWith(u'?') || cells[2] == "unreadable");
            QVERIFY2(verdicts.isEmpty() && outcome.contains(causes[cells[0]].toUtf8()), outcome);
        } else {
            QVERIFY2(verdicts.join(u' ') == cells[2].remove(u'?'), outcome);
        }
    }

    void statements_data() {
        addTextColumns();
        const QString two = solution("{from}=>{to}", 2);
        const QString toB = solution("{from}=>{to}", 2, "A C B");
        const auto states = [&](const char* name, const QString& lines, const char* expected) {
            textRow(name, lines + two, expected);
        };
        states("n", "n: 5\n", "unfinished 5");
        states("a count of discs", "共5个盘子\n", "unfinished 5");
        states("a caption", "Height = 5\n", "unfinished 5");
        states("an answer", "Please type the size> 5\n", "unfinished 5");
        states("an answer below", "How many plates?\n5\n", "unfinished 5");
        states("an answer after a range", "Enter the discs (1-9): 5\n", "unfinished 5");
        states("a range", "Enter the discs, 1-9\n", "optimal 2");
        states("a limit", "请输入的层数不能超过9\n", "optimal 2");
        states("a rule", "Lift only 1 disc each time\n", "optimal 2");
        states("the legend", "The monks have 64 discs\n", "optimal 2");
        states("another question", "Enter the last peg: 3\n", "optimal 2");
        states("two that disagree", "Enter a choice: 4\nEnter the discs: 5\n", "optimal 2");
        states("a question about something else", "Enter the number of test cases: 4\n",
               "optimal 2");
        textRow("stages",
                "First 2 discs go from A to B\nAC\nAB\nCB\nAC\nThen those 2 discs\nBA\nBC\nAC",
                "optimal 3");
        textRow("a count of moves", "Enter n: 7\n" + solution("{from} {to}"), "optimal 3");
        textRow("a trace", solution("n = {disc}\n{from}=>{to}").prepend("n = 2\n"), "optimal 3");
        textRow("a size under a flag", "n = 5\n" + two, "optimal 2", "-n 2");
        textRow("a size over the labels", "5 discs\n" + solution("{disc}: {from}>{to}"),
                "unfinished 5");
        textRow("sizes after their runs",
                two + "Solved 2 discs\n" + solution("{from}=>{to}") + "Solved 3 discs",
                "optimal 2, optimal 3");
        for (const QString size : {"2", "4"})
            textRow(qPrintable("twins as " + size), "n = " + size + "\nAB AB AC AC BC BC",
                    "optimal 2", "--puzzle double");
        textRow("rings", "请输入环数：6\n下1 下3 上1 下2 下1", "unfinished 6", "--puzzle rings");

        const QString goal = "把所有圆盘从A柱借助C柱移到B柱\n";
        textRow("a goal", goal + toB, "optimal 2");
        textRow("a goal that is missed", goal + two, "wrong-peg 2");
        textRow("a goal under a flag", goal + toB, "wrong-peg 2", "--goal C");
        textRow("a goal under any", goal + two, "optimal 2", "--goal any");
        textRow("a goal by roles", "Start: A, Spare: C, Goal: B\n" + toB, "optimal 2");
        textRow("a role to a line", "Origin peg: A\nType the goal peg: B\nSpare: C\n" + toB,
                "optimal 2");
        textRow("a goal alone", "目标柱：B\n" + toB, "optimal 2");
        const QString back = "All discs go from C to A\n" + solution("{from}=>{to}", 2, "C B A");
        textRow("a start", back, "optimal 2");
        textRow("a start under a flag", back, "illegal 2", "--start A -n 2");
    }
    void statements() { verifyTextRow(); }

    void runs_data() {
        addTextColumns();
        const auto run = [](int discs, const char* pegs = "A B C") {
            return solution("盘{disc}：{from}至{to}", discs, pegs);
        };
        textRow("no gap", run(2) + run(4) + run(3), "optimal 2, optimal 4, optimal 3");
        textRow("one size", run(3) + run(3), "optimal 3, optimal 3");
        textRow("a size for the first alone", "n = 2\n" + run(2) + "~~~\n" + run(3),
                "optimal 2, optimal 3");
        textRow("one disc twice", "Case 1\nA C\nCase 2\nA C", "optimal 1, optimal 1");
        textRow("another goal", run(2, "A C B") + run(3, "A C B"), "wrong-peg 2, wrong-peg 3");
        textRow("other pegs", run(2, "甲 乙 丙") + run(3, "左 中 右"), "optimal 2, optimal 3");
        textRow("numbered pegs", run(3) + run(2, "1 2 3"), "optimal 3, optimal 2");
        textRow("wrong ones", "AB AC CB\n\nAC AB BC AC BC BA CA", "illegal 2, illegal 3");
        textRow(
            "a wrong one and its sum",
            "1: 1-3\n2: 1-2\n3: 3-1\n4: 1-3\n5: 2-3\n6: 2-1\n7: 3-2\nNumber of steps = 2^3 - 1 = 7",
            "illegal 3");
        textRow("a move too many", run(3) + run(1), "illegal 3");
        textRow("one move over and over", QString("A->C\n\n").repeated(3), "illegal 3", "-n 3");
        textRow("one move over and over, unsized", QString("A->C\n").repeated(2), "illegal 2");
        textRow("not of the given size", run(2) + run(2), "illegal 3", "-n 3");
        textRow("a wandering disc", "AC\nAB\nBC\nAC", "illegal 3");
        textRow("a long run apart", "AB\nBC\n\nAB\nAC\nBC", "longer 1, optimal 2");
        textRow("paragraphs", "AC\nAB\nCB\n\nAC\n\nBA\nBC\nAC", "optimal 3");
        const QString off = "ring 2 down\nring 1 down\n";
        const QString on = "ring 1 up\nring 2 up\n";
        textRow("off and on", off + on, "optimal 2, optimal 2", "--puzzle rings");
        textRow("on and off", on + "Solved\n" + off, "optimal 2, optimal 2",
                "--puzzle rings --start off");
        textRow("off twice", off + off, "optimal 2, optimal 2", "--puzzle rings");
    }
    void runs() { verifyTextRow(); }

    void wordings_data() {
        addTextColumns();
        const auto reads = [](const char* name, const QString& text) {
            textRow(name, text, "optimal 3");
        };
        textRow("a label that never changes", solution("[4] {from} to {to}", 4), "wrong-labels 4");
        reads("roles as captions", solution("dst={to} src={from}", 3, "0 1 2"));
        reads("roles in Traditional Chinese", solution("目標柱：{to}，來源柱：{from}"));
        reads("roles that describe", solution("from target {from} to source {to}"));
        reads("roles as a heading", "disc\tdest\torigin\n" + solution("{disc}\t{to}\t{from}"));
        reads("roles as pegs", solution("{from} {to}\nn = {disc}", 3, "src tmp dst"));
        reads("said twice", solution("从{from}到{to}，即{from}{to}"));
        reads("said on two lines", solution("lift at {from}, drop at {to}\n{from}-->{to}"));
        reads("a prompt with an arrow", "请输入层数==>" + solution("{from}->{to}"));
        reads("a title with an arrow", "Hanoi ==> answer\n" + solution("{from}->{to}"));
        reads("debugging lines",
              solution("call(n={disc}, a={from}, b={spare}, c={to})\n{from}>{to}"));
        reads("a disc among numbered pegs", solution("[{from}] {disc} > {to}", 3, "1 2 3"));
        reads("a shell's line", "$ gcc a.c -o b\n" + solution("{from} {to}"));
        reads("a command line", "C:\\b\\x> c.exe\n" + solution("{from} {to}"));
        textRow("thousands",
                solution("{step}: {from} {to}", 10, "1 2 3")
                    .replace("\n100", "\n1,00")
                    .replace("1,00:", "100:"),
                "optimal 10");
        reads("decimals", solution("disc {disc}.0 goes {from}.0 -> {to}.0", 3, "0 1 2"));
        QString circled = solution("#{step}# 把{from}移到{to}", 4);
        for (int step = 1; step <= 15; ++step)
            circled.replace(QString("#%1#").arg(step), QChar(u'①' + step - 1));
        textRow("circled steps", circled, "optimal 4");
        textRow("a disc and a circled peg", "1→②\n2→③\n1→③\n", "optimal 2");
        textRow("the same, cut short", "1 → ②\n2 → ③\n", "unfinished 2");
        reads("a slipped step", solution("第{step}步 {from}到{to}").replace("第4步", "第1步"));
        textRow("a word in a cell", solution("{step}|{from}|{to}").replace("7|", "last|"),
                "unreadable: Line 7");
        textRow("columns", "1)AC 4)AC 7)AC\n2)AB 5)BA\n3)CB 6)BC", "unreadable: in columns");
        textRow("zeros dropped", "1111\n1011\n0011\n001\n101\n111\n011\n01\n11\n1\n0", "optimal 4",
                "--puzzle rings");
        textRow("leading zeros dropped", "1\n11\n10\n110\n111", "optimal 3",
                "--puzzle rings --start off");
        textRow("bits and a total", "111\n011\n010\n110\n100\n000\n10", "optimal 3",
                "--puzzle rings");
        textRow("positions from the largest",
                "[1] [2] [3]\n[1] [2,3] []\n[] [2,3] [1]\n[3] [2] [1]\n[3] [] [1,2]\n[] [] [1,2,3]",
                "optimal 3", "--start 3/2/1");
        reads("positions after step numbers",
              "[0] [3,2,1] [] []\n[1] [3,2] [] [1]\n[2] [3] [2] [1]\n[3] [3] [2,1] []\n"
              "[4] [] [2,1] [3]\n[5] [1] [2] [3]\n[6] [1] [] [3,2]\n[7] [] [] [3,2,1]");
    }
    void wordings() { verifyTextRow(); }

    void crashes_data() {
        addTextColumns();
        const QString moves = solution("{from} -> {to}", 2);
        const QString python =
            "Traceback (most recent call last):\n  File \"t.py\", line 9, in <module>\n"
            "  File \"t.py\", line 4, in go\n";
        textRow("Python", moves + python + "NameError: name 'c' is not defined",
                "unreadable: crashed at line 4 of its code: \"NameError");
        textRow(
            "Java",
            moves +
                "Exception in thread \"main\" java.lang.StackOverflowError\n\tat T.go(T.java:5)",
            "unreadable: recursion never stops");
        textRow("JavaScript", "/home/t.js:3\nTypeError: go is not a function\n",
                "unreadable: at line 3");
        textRow("C", moves + "Segmentation fault (core dumped)",
                "unreadable: The program crashed: ");
        textRow("no input after the work", moves + python + "EOFError: EOF when reading a line",
                "optimal 2");
    }
    void crashes() { verifyTextRow(); }

    void net_data() {
        addTextColumns();
        textRow("bare and backwards", solution("{to} {from}"),
                "unreadable: which peg is the source");
        textRow("unknown words", solution("nach {to} von {from}"),
                "unreadable: which peg is the source");
        textRow("plainly backwards", solution("{to} -> {from}"), "illegal 3", "-n 3");
        textRow("illegal either way", "B C\nA C\nB A", "illegal 2", "-n 2");
        textRow("illegal later", "A C\nA C\nB C", "illegal 2", "-n 2");
        textRow("a peg twice", "A A\nA C\nB C", "unreadable: Line 1");
        textRow("one numbered peg twice", "1 > 2\n3 > 3\n2 > 3", "illegal 2", "-n 2");
        textRow("a lost peg", solution("{disc} {from}"), "unreadable: a disc and its destination");
        textRow("a skipped line", "A->B\nand so on to C\nB->C", "unreadable: Line 2");
        textRow("a skipped line that is not needed", "A->B\nand so on to C\nA->C\nB->C",
                "optimal 2");
        textRow("a line that was taken", "Aim: A->C\n" + solution("{from}->{to}", 2),
                "unreadable: Line 1 may or may not be");
        textRow(
            "every other line",
            "lever 1 sur 3\nporter 2 de 1 vers 2\nlever 1 sur 2\nporter 3 de 1 vers 3\nlever 1 sur 1\nporter 2 de 2 vers 3\nlever 1 sur 3",
            "unreadable: ");
        textRow("an unknown peg", solution("{from}->{to}", 3, "start yonder end"),
                "unreadable: Line 2");
        textRow("a spoilt row",
                solution("{step};{from};{to}", 3, "0 1 2").replace("1;0;2", "not known;0;2"),
                "unreadable: Line 1");
        textRow("one move among half moves", "From: A, To: C\nTo: B\nTo: B\nTo: C",
                "unreadable: Line 2");
        textRow("a ring word", "remove ring 1\nremove ring 3\nrestore ring 1\nremove ring 2",
                "unreadable: Line 3", "--puzzle rings");
        textRow("piles alone", "[2]\n[1]\n[]\n\n[]\n[1]\n[2]\n\n[]\n[]\n[2, 1]",
                "unreadable: Line 1");
        textRow("bare rings and a total", "1 3 1 2 1\n5", "unreadable: Line 2", "--puzzle rings");
        textRow("bare rings after a size", "3\n1\n3\n1\n2\n1", "unreadable: Line 1 may",
                "--puzzle rings");
    }
    void net() { verifyTextRow(); }

    void aCorrectionLiftsTheNet() {
        const QByteArray backwards = solution("{to} {from}").toUtf8();
        QCOMPARE(outcomeOf(checkedWith(backwards, "-n 3", {.sourceFirst = true})), "illegal 3");
        QCOMPARE(outcomeOf(checkedWith(backwards, "", {.sourceFirst = false})), "optimal 3");
        const QByteArray aim = "Aim: A->C\n" + solution("{from}->{to}").toUtf8();
        QCOMPARE(outcomeOf(checkedWith(aim, "", {.strayLines = false})), "optimal 3");
        QCOMPARE(outcomeOf(checkedWith(aim, "-n 3", {.strayLines = true})), "illegal 3");
    }

    void aProgramWithOneWrongPartIsOneWrongRun() {
        for (const Program& program : allPrograms()) {
            if (wrongParts(program, 0, 2).size() != 1)
                continue;
            QByteArray text;
            for (const Move& move : printedMoves(program, 4))
                text += QByteArray(1, pegLetter(move.from)) + "->" + pegLetter(move.to) + '\n';
            const QString outcome = outcomeOf(checkedWith(text));
            QVERIFY2(!outcome.contains(QRegularExpression("optimal|unreadable|,")),
                     text + outcome.toUtf8());
        }
    }

    void aShortListIsToldWhereItsSizeCameFrom() {
        QVERIFY(messageOf(checkedWith("n = 5\nA->C")).endsWith("gives the size as 5."));
        QVERIFY(!messageOf(checkedWith("A->C", "-n 5")).contains("gives the size"));
    }

    void aWrongTotalGetsARemark() {
        const auto message = [](const QString& before, const QString& after) {
            return messageOf(checkedWith((before + solution("{from}->{to}") + after).toUtf8()));
        };
        const QString remark = "The text gives the total as 8, but the list has 7 moves.";
        QVERIFY(message("", "一共移动了8次").endsWith(remark));
        QVERIFY(message("", "Moves for 3 discs: 8").endsWith(remark));
        QVERIFY(message("It takes 8 steps:\n", "").endsWith(remark));
        for (const char* line : {"共7步", "Total time: 8 seconds", "exit code 8", "第8步",
                                 "Discs: 3 Moves: 7", "7 moves\n8 steps"})
            QVERIFY2(!message("", line).contains("total"), line);
    }

    void aGuessedEncodingIsOwnedUpTo() {
        HANOI_NEEDS_GB18030();
        const QByteArray list = "\xc5\xcc 1: A->C";
        QCOMPARE(outcomeOf(checkedWith(list)), "optimal 1");
        for (const QByteArray& bytes : {list, QByteArray("\xc5\xcc")})
            QVERIFY(messageOf(checkedWith(bytes))
                        .endsWith("GB18030. If any words look wrong, save it as UTF-8."));
        for (const QByteArray& bytes : {QByteArray("盘 1: A->C"), QByteArray("\xff\xfe"
                                                                             "A\0>\0C\0",
                                                                             8)})
            QCOMPARE(messageOf(checkedWith(bytes)),
                     "Right, and in the fewest moves possible: 1 move.");
    }
};

HANOI_SUITE(TestMisleadingLists, QCoreApplication)
#include "tst_misleading_lists.moc"
