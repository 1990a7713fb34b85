#include "program/programs.h"
#include "program/trial_text.h"
#include "support/process.h"
#include "support/suite.h"

using namespace hanoi;

namespace {

const QString kPlainProgram = R"(def hanoi(n, a, b, c):
    if n == 0:
        return
    hanoi(n - 1, a, c, b)
    print(n, a, '->', c)
    hanoi(n - 1, b, a, c)
hanoi(int(input('n = ')), 'A', 'B', 'C'))";

const QString kWithHelper = R"(def show(x, y):
    print(x, '->', y)
def hanoi(a, c, b, n):
    if n == 1:
        show(a, c)
    else:
        hanoi(a, b, c, n - 1)
        show(a, c)  # largest
        hanoi(b, c, a, n - 1)
hanoi('X', 'Z', 'Y', 4))";

const QString kCallForTheMove = R"(def move(n, a, b, c):
    if n == 1:
        print(a, '-->', c)
    else:
        move(n - 1, a, c, b)
        move(1, a, b, c)
        move(n - 1, b, a, c)
move(int(input()), 'A', 'B', 'C')
input('Press Enter'))";

const QString kGenerator = R"(def steps(n, a, c):
    if n > 0:
        b = 6 - a - c
        yield from steps(n - 1, a, b)
        yield a, c
        yield from steps(n - 1, b, c)
for x, y in steps(int(input()), 1, 3):
    print(x, '->', y))";

const QString kCollector = R"(found = []
def hanoi(n, a, b, c):
    if n >= 1:
        hanoi(n - 1, a, c, b)
        found.append((a, c))
        hanoi(n - 1, b, a, c)
while True:
    hanoi(int(input()), 'A', 'B', 'C')
    for x, y in found:
        print(x, '->', y))";

const QString kWithObjects = R"(class Peg:
    def __init__(self, name, discs):
        self.name, self.discs = name, discs
    def give(self, other):
        other.discs.append(self.discs.pop())
        print('disc', other.discs[-1], 'from', self.name, 'to', other.name)
def hanoi(n, a, b, c):
    if n:
        hanoi(n - 1, a, c, b)
        a.give(c)
        hanoi(n - 1, b, a, c)
n = int(input())
hanoi(n, Peg('A', list(range(n, 0, -1))), Peg('B', []), Peg('C', [])))";

const QString kOneLineOfC = R"(#include <stdio.h>
#include <conio.h>
#include <windows.h>
void h(int n, int a, int b, int c) { if (n) { h(n-1, a, c, b); printf("%d->%d ", a, c); Sleep(900); h(n-1, b, a, c); } }
void main() { int n; scanf_s("%d", &n); h(n, 1, 2, 3); getch(); })";

const QString kSilverProgram = R"(def pairs(n, a, b, c):
    if n > 0:
        pairs(n - 1, a, c, b)
        print(a, '->', c)
        print(a, '->', c)  # twin
        pairs(n - 1, b, a, c)
pairs(int(input()), 'A', 'B', 'C'))";

const QString kDiamondProgram = R"(def carry(n, a, b, c, turned):
    if n == 0:
        return
    carry(n - 1, a, c, b, False)
    if turned:
        print('disc', 2 * n, a, '->', c)
        print('disc', 2 * n - 1, a, '->', c)
    else:
        print('disc', 2 * n - 1, a, '->', c)
        print('disc', 2 * n, a, '->', c)
    carry(n - 1, b, a, c, True)
n = int(input())
carry(n - 1, 'A', 'B', 'C', False)
print('disc', 2 * n - 1, 'A -> B')
carry(n - 1, 'C', 'A', 'B', True)
print('disc', 2 * n, 'A -> C')
carry(n - 1, 'B', 'C', 'A', False)
print('disc', 2 * n - 1, 'B -> C')
carry(n - 1, 'A', 'B', 'C', True))";

const QString kLoopForTheSecondCall = R"(def hanoi(n, a, b, c):
    while n > 0:
        hanoi(n - 1, a, c, b)
        print(a, '->', c)
        n, a, b = n - 1, b, a
hanoi(int(input()), 'A', 'B', 'C'))";

Request requestFor(const QString& text) {
    return {.puzzle = text.contains("turned")  ? "double-ordered"
                      : text.contains("pairs") ? "double"
                                               : "classic"};
}

} // namespace

class BlameTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        HANOI_NEEDS(PYTHON);
        HANOI_NEEDS("gdb");
    }

    void rightProgramsAreRightAndTheirTreesHoldEveryMove() {
        for (const QString& text :
             {kPlainProgram, kWithHelper, kCallForTheMove, kGenerator, kCollector, kWithObjects,
              kOneLineOfC, kSilverProgram, kDiamondProgram, kLoopForTheSecondCall}) {
            const program::Trial trial = trialOf(text, requestFor(text));
            QVERIFY2(trial.verdict() == "optimal" && !trial.run.culprit && !trial.failsAt,
                     qPrintable(trial.verdict() + u'\n' + text));
            QCOMPARE(trial.wasGivenSize, text != kWithHelper);
            QCOMPARE(trial.run.stop->movesMade(), std::ssize(trial.run.moves));
            QVERIFY(trial.run.stop->position() == trial.run.positions.back());
        }
    }

    void oneSlipGetsItsPartAndItsLine_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("blame");
        const auto add = [](QString text, const char* right, const char* wrong, const char* blame) {
            QVERIFY2(text.count(right) == 1, right);
            QTest::addRow("%s for %s in %s", wrong, right, qPrintable(text.left(24)))
                << text.replace(right, wrong) << blame;
        };
        add(kPlainProgram, "a, c, b)", "a, b, c)", "first-call 4");
        add(kPlainProgram, "a, c, b)", "a, c, 'B')", "first-call 4");
        add(kPlainProgram, "n - 1, a", "n - 2, a", "first-call 4");
        add(kPlainProgram, "n - 1, b", "n, b", "second-call 6");
        add(kPlainProgram, "b, a, c)", "c, b, a)", "second-call 6");
        add(kPlainProgram, "hanoi(n - 1, b, a, c)", "pass", "second-call 0");
        add(kPlainProgram, "hanoi(n - 1, a, c, b)", "pass", "first-call 0");
        add(kPlainProgram, "'->', c", "'->', b", "move 5");
        add(kPlainProgram, "print(n,", "print('disc', 1,", "move 5");
        add(kPlainProgram, "n == 0", "n == 1", "base-case 2");
        add(kPlainProgram, "n == 0:\n        return", "n == 1:\n        return 1", "base-case 0");
        add(kPlainProgram, "n == 0", "n < 0", "base-case 2");
        add(kPlainProgram, "'B', 'C'", "'C', 'B'", "top-call 7");
        add(kPlainProgram, "')),", "')) - 1,", "top-call 7");
        add(kWithHelper, "print(x, '->', y)", "print(y, '->', x)", "move 2");
        add(kWithHelper, "c)  # largest", "b)", "move 8");
        add(kWithHelper, "show(a, c)\n", "show(a, b)\n", "base-case 5");
        add(kWithHelper, "n == 1", "n == 0", "base-case 4");
        add(kWithHelper, "n == 1", "n == 2", "base-case 4");
        add(kCallForTheMove, "move(1, a, b, c)", "move(1, a, c, b)", "move 6");
        add(kCallForTheMove, "move(1,", "move(n,", "move 6");
        add(kCallForTheMove, "b, a, c)", "b, c, a)", "second-call 7");
        add(kGenerator, "6 - a - c", "2", "first-call 3");
        add(kGenerator, "yield a, c", "yield a, b", "move 5");
        add(kGenerator, "yield from steps(n - 1, b", "steps(n - 1, b", "second-call 6");
        add(kCollector, "((a, c))", "((a, b))", "move 5");
        add(kCollector, "a, c, b)", "a, b, c)", "first-call 4");
        add(kWithObjects, "b, a, c)", "a, b, c)", "second-call 11");
        add(kOneLineOfC, "h(n-1, b, a, c)", "h(n-1, b, c, a)", "second-call 4");
        add(kSilverProgram, "c)  # twin", "b)", "move 5");
        add(kSilverProgram, "b, a, c)", "b, c, a)", "second-call 6");
        add(kDiamondProgram, "a, c, True", "a, c, False", "flag 11");
        add(kDiamondProgram, "c, b, False", "c, b, turned", "flag 4");
        add(kDiamondProgram, "if turned", "if not turned", "flag 5");
        add(kDiamondProgram, "'B', True", "'B', False", "flag 15");
        add(kDiamondProgram, "'B', 'C', 'A'", "'B', 'A', 'C'", "top-call 17");
        add(kDiamondProgram, "2 * n, 'A -> C'", "2 * n - 1, 'A -> C'", "move 16");
        add(kLoopForTheSecondCall, "n - 1, b, a", "n - 1, a, b", "");
    }
    void oneSlipGetsItsPartAndItsLine() {
        QFETCH(QString, text);
        const program::Trial trial = trialOf(text, requestFor(text));
        QVERIFY(!trial.run.isRight);
        const auto& culprit = trial.run.culprit;
        QTEST(culprit ? QString::fromUtf8(idOf(culprit->part)) + QString(" %1").arg(culprit->line)
                      : QString(),
              "blame");
    }

    void onlyCallsThatKeepTheirPromiseAreMarkedSo() {
        const program::Trial trial = trialOf(QString(kWithHelper).replace("c)  # largest", "b)"));
        int ofOneDisc = 0;
        for (Cursor cursor(trial.run.stop->recursion()); cursor.stepLine() && !cursor.atEnd();) {
            const Call& call = cursor.stack().back().node->call;
            if (cursor.event() != Cursor::Event::Call || !call.written->hasPromise)
                continue;
            QCOMPARE(call.written->keepsPromise, call.last == 1);
            ofOneDisc += call.last == 1 ? 1 : 0;
        }
        QCOMPARE(ofOneDisc, 8);
    }

    void anAnswerThatFitsOneSizeIsCalledLuck() {
        const program::Trial trial =
            trialOf(QString(kPlainProgram)
                        .replace("hanoi(int(input('n = '))", "n = int(input())\nhanoi(3"));
        QCOMPARE(trial.verdict(), "optimal");
        QCOMPARE(trial.failsAt, 4);
    }

    void aLoopThatReadsToTheEndOfItsInputIsJudgedFromItsFirstMove() {
        const program::Trial trial = trialOf(R"(#include <stdio.h>
int main() {
    for (int n; scanf("%d", &n) != EOF;)
        for (int m = 1; m < 1 << n; m++)
            printf("%c -> %c\n", "ABC"[((m | m - 1) + 1) % 3], "ABC"[(m & m - 1) % 3]);
})");
        QCOMPARE(trial.verdict(), "illegal");
    }

    void pegsThatTheReaderDoesNotKnowAreTakenFromTheTrace() {
        const QString text = QString(kPlainProgram)
                                 .replace("'A', 'B', 'C'", "'Asal', 'Bantu', 'Tujuan'")
                                 .replace("'->'", "'ke'");
        QCOMPARE(trialOf(text).verdict(), "optimal");
    }

    void commonErrorsGetAPlainSentence_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("line");
        QTest::addColumn<QString>("words");
        const auto inMain = [](const char* body) {
            return QString("#include <stdio.h>\nint main() {\n%1\n}").arg(body);
        };
        QTest::newRow("colon") << "x = 1\nif x == 1\n    pass" << 2 << "colon";
        QTest::newRow("indent") << "def f():\nreturn" << 2 << "indentation";
        QTest::newRow("full width") << "print（1）" << 1 << "Chinese punctuation";
        QTest::newRow("python 2") << "print 'A'" << 1 << "Python 2";
        QTest::newRow("global") << "k = 0\ndef f():\n    k += 1\nf()" << 3 << "global k";
        QTest::newRow("name") << "\nhanio(3)" << 2 << "named hanio";
        QTest::newRow("more input") << "input()\nx = input()" << 2 << "more input";
        QTest::newRow("undeclared") << inMain("return m;") << 3 << "named m";
        QTest::newRow("comma in C") << inMain("int a = 1，b；") << 3 << "Chinese punctuation";
        QTest::newRow("semicolon")
            << inMain("int a = 1\n\n// next\n\t\tint b = 2;") << 3 << "semicolon";
        QTest::newRow("semicolon between twins")
            << inMain("puts(\"a\")\nputs(\"b\");") << 3 << "semicolon";
        QTest::newRow("semicolon in a line") << inMain("int a;\na = 1 a = 2;") << 4 << "semicolon";
        QTest::newRow("no main") << "int mian() { return 0; }" << 0 << "named main";
        QTest::newRow("header") << "#include <graphics.h>" << 1 << "not have graphics.h";
        QTest::newRow("scanf") << inMain("int n = 0;\nscanf(\"%d\", n + 8);") << 4 << "missing &";
        QTest::newRow("letters") << inMain("char a = 0;\nscanf(\"%*d %c\", &a);") << 0
                                 << "more than the size";
    }
    void commonErrorsGetAPlainSentence() {
        QFETCH(QString, text);
        QFETCH(QString, words);
        const program::Trial trial = trialOf(text);
        QTEST(trial.line, "line");
        const QString said =
            outcomeOf(trial, Wording(trial.run.problem.variant)).brief(Language::English);
        QVERIFY2(said.contains(words), qPrintable(said));
    }
};

HANOI_SUITE(BlameTest, QCoreApplication)
#include "tst_blame.moc"
