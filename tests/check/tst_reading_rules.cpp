#include "check/read_lists.h"
#include "check/reading/shape.h"
#include "check/reading/tokenizer.h"
#include "support/suite.h"

using namespace hanoi;
using namespace hanoi::check;
using hanoi::test::checkedWith;
using hanoi::test::outcomeOf;
using hanoi::test::solution;

namespace {

std::deque<Shape> shapesOf(const QString& text) {
    Tokenizer words(towerLexicon());
    Records records;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        for (const auto& [shape, record] : records.cut(words.split(line.toStdString())))
            shape->note(number, record);
    }
    for (Shape& shape : records.shapes)
        shape.layout = layoutOf(shape, 3, {});
    return records.shapes;
}

// What each field of the first line is: from, to, disc, step, or _ for none of them.
QString fieldsOf(const QString& text) {
    const Shape shape = shapesOf(text)[0];
    const auto& layout = shape.layout;
    if (!layout)
        return "no move";
    QStringList fields(std::ssize(shape.samples), "_");
    for (const auto& [field, name] : {std::pair{layout->from, "from"},
                                      {layout->to, "to"},
                                      {layout->label, "disc"},
                                      {layout->step, "step"}}) {
        if (field != kUnsaid)
            fields[field] = name;
    }
    return fields.join(u' ') + (layout->couldBeDiscToPeg ? "?" : "");
}

// What each shape is to the list, in the order of their first lines. A ? marks a doubt.
QString usesOf(const QString& text) {
    constexpr std::array kNames{"other", "other?", "stray?", "broken", "move?", "move"};
    std::deque<Shape> shapes = shapesOf(text);
    const Shape* main = sortShapes(shapes);
    QStringList uses;
    for (const Shape& shape : shapes) {
        QString use = &shape == main ? "main" : kNames[static_cast<int>(shape.use)];
        uses.append(shape.isHeading ? use.replace("other", "heading") : use);
    }
    return main != nullptr ? uses.join(u' ') : "";
}

// The verdicts and sizes, or the first words of a refusal.
QString judged(const QString& text, const QString& flags = {}) {
    const QString outcome = outcomeOf(checkedWith(text.toUtf8(), flags));
    return outcome.startsWith("unreadable") ? outcome.section(u' ', 1, 4) : outcome;
}

// What a second call that swaps its source and target prints for three discs.
const QString kWrong = "A->C\nA->B\nC->A\nA->C\nB->C\nB->A\nC->B\n";
const QString kArrows = solution("{from}->{to}");

// The lines, after the third of the seven arrows.
QString amid(const QString& lines) {
    return QString(kArrows).insert(15, lines + '\n');
}

} // namespace

// Each test has the name of a rule of the reader, and a text on either side of it.
class TestReadingRules : public QObject {
    Q_OBJECT

private slots:
    void patternsNameTheKindsInOrder() {
        Tokenizer words(towerLexicon());
        const Pattern all(
            "^ Number Name N Source Spare Target Comma Colon Bar Break Open Close Minus Plus "
            "Word Moves Limit Ordinal Counter Disc Discs Peg Step From Via To Arrow BackArrow Prompt Summary $");
        QVERIFY(all.fits(words.split(
            "1 a n src aux dst , : | ; ( ) - + go moves max 第 个 disc discs peg step from via to > < enter total")));
        const Pattern groups("(Role) Mark? Link (Value)");
        QCOMPARE(groups.find(words.split("go src: to 7")).at(2)[0].value, 7U);
        QVERIFY(!groups.fits(words.split("go a: to 7")));
    }

    void isDecimalZero() {
        QCOMPARE(fieldsOf(solution("{from}.0->{to}.0", 3, "0 1 2")), "from to");
        QCOMPARE(fieldsOf(solution("{disc}.0 {from} {to}", 3, "0 1 2")), "disc from to");
        for (const char* line : {"{step}.{from}->{to}", "{step}.{from} {to}",
                                 "{step}.{from}->{to} ", "{step}.{from}号柱到{to}号柱"})
            QCOMPARE(judged(solution(line, 4, "0 1 2")), "optimal 4");
    }

    void repeatedRecord() {
        QCOMPARE(shapesOf("A>B, A>C, B>C")[0].count, 3);
        QCOMPARE(shapesOf("D1: T1 -> T3")[0].samples.size(), 6U);
    }
    void fewestBareValues() {
        QCOMPARE(shapesOf("A B A C B C")[0].count, 3);
        QCOMPARE(shapesOf("1 2 1 3")[0].count, 1);
    }
    void areCaptioned() {
        QCOMPARE(shapesOf("x = A, y = C")[0].count, 1);
        QCOMPARE(shapesOf("x = A, y = B, z = C")[0].count, 1);
        QCOMPARE(shapesOf("A:B, A:C, B:C")[0].count, 3);
    }

    void neverChanges() {
        QCOMPARE(fieldsOf("2: A>B\n2: A>C\n2: B>C"), "disc from to");
        QCOMPARE(fieldsOf("2: A>B\n2: A>C"), "_ from to");
    }
    void neverRepeats() {
        QCOMPARE(fieldsOf("4 A>B\n3 A>C\n2 B>C\n1 A>B"), "step from to");
        QCOMPARE(fieldsOf("3 A>B\n2 A>C\n1 B>C"), "disc from to");
    }
    void mostlyRises() {
        QVERIFY(check::mostlyRises(7, 10));
        QVERIFY(!check::mostlyRises(6, 10) && !check::mostlyRises(0, 0));
        QCOMPARE(fieldsOf(solution("{step} {from}>{to}").replace("2", "1")), "step from to");
    }
    void takeNounAfter() {
        QCOMPARE(fieldsOf(solution("{from}号柱 {to}号柱 {disc}号盘", 3, "1 2 3")), "from to disc");
        QCOMPARE(fieldsOf(solution("from {from} to {to} disc {disc}", 3, "1 2 3")), "from to disc");
    }
    void isSurplusName() {
        QCOMPARE(fieldsOf(solution("T{from} > T{to}", 3, "1 2 3")), "_ from _ to");
        QCOMPARE(fieldsOf("one disc from 1 to 3"), "_ from to");
        QCOMPARE(fieldsOf("n=1 A C"), "_ disc from to");
        QCOMPARE(fieldsOf("A>C\nA>C\nA>C"), "from to");
    }
    void describesDisc() {
        QCOMPARE(fieldsOf("disc a: X to Z\ndisc b: X to Y"), "_ from to");
        QCOMPARE(fieldsOf("so a: X to Z\nso b: X to Y"), "no move");
    }
    void isSaidTwice() {
        QCOMPARE(fieldsOf(solution("{from} to {to}, that is {to}")), "from to _");
        QCOMPARE(fieldsOf(solution("{from} to {to}, leaving {spare}")), "no move");
    }
    void isStepNumber() {
        QCOMPARE(fieldsOf(solution("disc {step}: {from}>{to}")), "step from to");
        QCOMPARE(fieldsOf(solution("disc {step}: {from}>{to}", 2)), "disc from to");
        QCOMPARE(fieldsOf(solution("{from} {to} {step}", 3, "1 2 3")), "from to step");
    }
    void discAmong() {
        QCOMPARE(fieldsOf(solution("{disc} {from} {to}", 3, "1 2 3")), "disc from to");
        QCOMPARE(fieldsOf(solution("{from} {disc} {to}", 3, "1 2 3")), "from disc to");
        QCOMPARE(fieldsOf(solution("{from} {to} {disc}", 4, "0 1 2")), "from to disc");
        QCOMPARE(fieldsOf(solution("({from}): {disc} => {to}", 2, "1 2 3")), "from disc to");
        QCOMPARE(fieldsOf("1: 1 > 2\n1: 2 > 3\n2: 1 > 2\n1: 3 > 1"), "disc from to");
    }
    void numbersNoDisc() {
        QCOMPARE(fieldsOf(solution("64: {from}>{to}")), "disc from to");
        QCOMPARE(fieldsOf(solution("65: {from}>{to}")), "_ from to");
        QCOMPARE(fieldsOf(solution("{step}/7: {from}>{to}")), "step _ from to");
        QCOMPARE(fieldsOf(solution("1 disc {from}>{to}")), "_ from to");
        const QString runs =
            solution("{step}/7 {from}>{to}") + solution("{step}/15 {from}>{to}", 4);
        QCOMPARE(fieldsOf(runs), "step _ from to");
        QCOMPARE(fieldsOf(solution("{step}/{disc} {from}>{to}", 4)), "step disc from to");
        QCOMPARE(fieldsOf(solution("peg {from} > peg {to} #{step}", 2, "1 2 3")), "from to _");
    }
    void rulerMatches() {
        QCOMPARE(fieldsOf(solution("{disc}>{to}", 3, "1 2 3")), "disc to");
        QCOMPARE(fieldsOf(solution("{from}>{to}", 3, "1 2 3")), "from to");
    }
    void outnumbersPegs() {
        QCOMPARE(fieldsOf("1>2\n2>3\n3>3\n4>1\n2>1"), "disc to");
        QCOMPARE(fieldsOf("1>2\n2>3\n3>3\n3>1\n2>1"), "from to");
    }
    void returnsEveryOther() {
        QCOMPARE(fieldsOf("1>2\n2>3\n1>3"), "from to?");
        QCOMPARE(fieldsOf("1>2\n1>3\n2>3"), "from to");
    }
    void isAssumed() {
        const auto assumed = [](const char* line) { return shapesOf(line)[0].layout->isAssumed; };
        for (const char* line : {"A C", "to A, on C", "1 to C"})
            QVERIFY2(assumed(line), line);
        for (const char* line : {"A to C", "from A, C", "C from A", "C <- A", "disc 1 to C"})
            QVERIFY2(!assumed(line), line);
    }

    void isPassingRemark() {
        QCOMPARE(usesOf("we go go go go go go go A to C"), "main");
        for (const char* line : {"we go go go go go go go go A to C", "3 discs: A to C",
                                 "Hanoi: A to C", "room 1 2", "go go go A C"})
            QCOMPARE(usesOf(line), "");
    }
    void weightOf() {
        QCOMPARE(usesOf(QString("go A C\n").repeated(3) + "A to C"), "other main");
        QCOMPARE(usesOf(QString("go A C\n").repeated(5) + "A to C"), "main stray?");
        QCOMPARE(usesOf(solution("{from} {to}\ndisc {disc} is on {to}")), "main other");
        QCOMPARE(usesOf(QString("solve A to C\n").repeated(23) + kArrows.left(15)), "other? main");
    }
    void isInside() {
        QCOMPARE(usesOf(amid("so go from A to C")), "main move?");
        QCOMPARE(usesOf(kArrows + "so go from A to C"), "main stray?");
    }
    void isRare() {
        QCOMPARE(usesOf("Enter: A->C\nEnter: A->B\n" + kArrows), "move main");
        QCOMPARE(usesOf("Enter: A->C\nEnter: A->B\nEnter: A->C\n" + kArrows), "move? main");
    }
    void comesAllThrough() {
        QCOMPARE(usesOf(amid("n = 2\nn = 2\nn = 2")), "main heading");
        QCOMPARE(usesOf(amid("n = 2\nn = 2\nn = 2\nn = 2")), "main other");
    }
    void speaksOfTower() {
        QCOMPARE(usesOf(amid("take 2个盘子 from A to B")), "main heading");
        QCOMPARE(usesOf(amid("from A to B via C")), "main other");
    }
    void resemblesMain() {
        QCOMPARE(usesOf(amid("A->C oh my")), "main move");
        const QString rows = solution("{step},{from},{to}");
        QCOMPARE(usesOf("not yet known,A,C\n" + rows), "other? main");
        QCOMPARE(usesOf("not yet known,A or C\n" + rows), "other main");
        QCOMPARE(usesOf(amid("A->there")), "main broken");
        QCOMPARE(usesOf(amid("A->way over there now go")), "main other?");
    }
    void accompaniesMoves() {
        QCOMPARE(usesOf(solution("{from}->{to}\nso {from} lost, {to} won")), "main other");
        QCOMPARE(usesOf(solution("{from}->{to}\nso {from} lost, {spare} won")), "main move?");
        QCOMPARE(usesOf(solution("{from}->{to}\nit lies on {to}")), "main other");
    }
    void hasFieldsOfMain() {
        QCOMPARE(usesOf(amid("A C")), "main move");
        QCOMPARE(usesOf(amid("A B C\nA B C\nA B C")), "main other?");
        QCOMPARE(usesOf(amid("1 3")), "main other");
    }
    void isLikeBaseCase() {
        const QString other = "go from A to B\n";
        QCOMPARE(usesOf(amid(other.repeated(6))), "main move");
        QCOMPARE(usesOf(amid(other.repeated(5))), "main move?");
    }
    void isSlip() {
        QCOMPARE(usesOf(amid("so from A or B to C it went")), "main broken");
        QCOMPARE(usesOf(kArrows + "so from A or B to C it went"), "main other?");
    }
    void mayBeMove() {
        const QString lines = QString("go so A B or C\n").repeated(5);
        QCOMPARE(usesOf(amid(lines)), "main other?");
        QCOMPARE(usesOf(kArrows + lines), "main other");
    }
    void movesDisc() {
        QCOMPARE(usesOf(amid("solved disc 2 from A to C")), "main heading?");
        QCOMPARE(usesOf(amid("solved from A to C")), "main heading");
    }
    void mayBePile() {
        QCOMPARE(usesOf("[2, 1]\n[1]\n[3]\n[3, 2]"), "main other?");
        QCOMPARE(usesOf("2\n[2, 1]\n[3, 2]"), "other main");
        QCOMPARE(usesOf("peg 2 to peg 1\n[1]\n[3]\npeg 3 to peg 2"), "main other");
    }
    void isLostInProse() {
        QCOMPARE(usesOf(QString("words\n").repeated(6) + "A to C"), "other main");
        QCOMPARE(usesOf(QString("words\n").repeated(7) + "A to C"), "");
    }
    void readAsGlued() {
        QCOMPARE(usesOf("Discs? " + kArrows), "move main");
        QCOMPARE(usesOf(kArrows.trimmed() + " done in 7 moves"), "main move");
        QCOMPARE(usesOf("Goal: " + kArrows), "move? main");
        QCOMPARE(usesOf("Enter n (1-3)\n" + solution("{from}-{to}", 3, "1 2 3")), "heading? main");
    }
    void saysMore() {
        QCOMPARE(usesOf("Result: " + solution("go {from} to {to}")), "move main");
        QCOMPARE(usesOf("Result: " + solution("{from} {to}")), "move? main");
    }

    void isStepAt() {
        QCOMPARE(judged("第1步 2下\n第2步 1下", "--puzzle rings"), "optimal 2");
        QCOMPARE(judged("step 1 2 off\nstep 2 1 off", "--puzzle rings"), "optimal 2");
    }
    void hasStepsAt() {
        QCOMPARE(judged("1 2 off\n2 1 off", "--puzzle rings"), "optimal 2");
        QCOMPARE(judged("-1 -3 +1 -2 -1\n-2 -1 -4 +1 +2 -1 -3 +1 -2 -1", "--puzzle rings"),
                 "optimal 3, optimal 4");
    }
    void waysLead() {
        for (const char* text :
             {"下1 下3 上1 下2 下1", "1下 3下 1上 2下 1下", "1. 下1 2. 下3 3. 上1 4. 下2 5. 下1",
              "remove 1: off\nremove 3: off\nremove 1: on\n2 off\n1 off"})
            QCOMPARE(judged(text, "--puzzle rings"), "optimal 3");
        for (const char* text : {"下1 下3 上", "下1 3"})
            QCOMPARE(judged(text, "--puzzle rings"), "Line 1 looks like");
    }
    void twinsShare() {
        const QString moves = "%1 AB\n%2 AB\n%3 AC\n%4 AC\n%2 BC\n%1 BC";
        QCOMPARE(judged(moves.arg("1", "1", "2", "2"), "--puzzle double"), "optimal 2");
        QCOMPARE(judged(moves.arg("1", "2", "3", "4"), "--puzzle double"), "optimal 2");
        QCOMPARE(judged(moves.arg("1", "1", "3", "4"), "--puzzle double"), "wrong-labels 2");
    }

    void standsApart() {
        QCOMPARE(judged("AB\nBC\n\nAB\nAC\nBC"), "longer 1, optimal 2");
        QCOMPARE(judged("AB\nBC\nAB\nAC\nBC"), "illegal 3");
    }
    void solutionSizedBlocksIn() {
        const QString traced = QString(kWrong).replace("\n", "\nreturning\n");
        QCOMPARE(judged(traced + "\nA->B\nA->C\nC->B"), "illegal 3, illegal 2");
        QCOMPARE(judged(traced + "\nA->B\nA->C"), "illegal 3");
    }

    void bearsReadingOut() {
        QCOMPARE(judged("A->B\nand so on to C\nA->C\nB->C"), "optimal 2");
        QCOMPARE(judged("A->B\nand so on to C\nB->C"), "Line 2 may or");
    }
    void failsRegardless() {
        const QString praise = "Well done, you moved the tower to C!\n";
        QCOMPARE(judged(kWrong + praise + kWrong + praise), "illegal 3, illegal 3");
        QCOMPARE(judged("A->C\nA->C\nso from A or B to C it went"), "illegal 2");
        QCOMPARE(judged("so from A or B to C it went\nA->C\nA->C"), "Line 1 may or");
        QCOMPARE(judged(QString(kWrong).insert(15, praise)), "Line 4 may or");
    }
    void sizeIsInProse() {
        const QString two = solution("{from}->{to}", 2);
        QCOMPARE(judged("With 5 discs it would take a while.\n" + two), "A sentence mentions size");
        QCOMPARE(judged("Try 2 discs first.\n" + kArrows), "A sentence mentions size");
        QCOMPARE(judged("Try 2 discs first.\n" + kArrows, "-n 3"), "optimal 3");
        QCOMPARE(judged("Moving 5 discs\n" + two + "A->B"), "unfinished 5");
        QCOMPARE(judged("圆盘数量：5\n" + two), "unfinished 5");
    }
    void staysPut() {
        QCOMPARE(judged("1>1\n2>2\n1>2"), "Several moves go from");
        QCOMPARE(judged("1>2\n3>3\n2>3", "-n 2"), "illegal 2");
    }
    void mayBeOneRun() {
        QCOMPARE(judged("AC\nAB\nAC\nBC"), "These four moves may");
        QCOMPARE(judged("AC\nAB\nAC\nBC", "-n 3"), "illegal 3");
        QCOMPARE(judged("AC\n\nAB\nAC\nBC"), "optimal 1, optimal 2");
        QCOMPARE(judged("1 AC\n1 AB\n2 AC\n1 BC"), "optimal 1, optimal 2");
        QCOMPARE(judged("1 AC\n2 AB\n3 AC\n1 BC"), "illegal 3");
    }
};

HANOI_SUITE(TestReadingRules, QCoreApplication)
#include "tst_reading_rules.moc"
