#include "check/checker.h"
#include "check/slips/suspects.h"
#include "support/process.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <map>
#include <random>
#include <set>

using namespace hanoi;
using namespace hanoi::check;

class TestDiagnosis : public QObject {
    Q_OBJECT

    // Moves such as `AC` or `2AC`, with spaces between.
    static MoveList listFrom(const QString& moves) {
        MoveList list;
        for (const QString& move : moves.split(u' ')) {
            const QByteArray pegs = move.right(2).toLatin1();
            const std::int16_t label = move.size() > 2 ? move.chopped(2).toShort() : kUnsaid;
            list.moves.push_back({static_cast<int>(list.moves.size()) + 1, label,
                                  static_cast<std::int8_t>(pegs[0] - 'A'),
                                  static_cast<std::int8_t>(pegs[1] - 'A')});
        }
        return list;
    }

    static Problem tower(int discs, int from = 0, int to = 2) {
        return Problem::between({&defaultPuzzle(), discs, 3}, from, to);
    }

    static QString partsIn(const std::optional<Diagnosis>& diagnosis) {
        QStringList ids;
        for (const ProgramPart part : diagnosis ? diagnosis->parts() : std::vector<ProgramPart>())
            ids.append(QString::fromUtf8(idOf(part)));
        return ids.join(u' ');
    }

    static std::optional<Diagnosis> diagnosisOf(const Program& program, int discs) {
        return diagnose(listOfMoves(printedMoves(program, discs)), tower(discs));
    }

private slots:
    void slipsInRealSourceAreNamedAndNeverFalsely() {
        HANOI_NEEDS(PYTHON);
        QProcess generator;
        generator.start(PYTHON, {HANOI_TESTS "/check/slipped_programs.py"});
        QVERIFY(generator.waitForFinished() && generator.exitCode() == 0);
        std::map<std::tuple<QString, int, QString>, std::set<QString>> partsPrinting;
        while (generator.canReadLine()) {
            const QJsonObject run = QJsonDocument::fromJson(generator.readLine()).object();
            partsPrinting[{run["puzzle"].toString(), run["n"].toInt(), run["output"].toString()}]
                .insert(run["part"].toString());
        }
        QVERIFY(partsPrinting.size() > 500);
        for (const bool isSized : {true, false}) {
            int telling = 0;
            int named = 0;
            for (const auto& [run, parts] : partsPrinting) {
                const auto& [puzzle, size, output] = run;
                Request request{.puzzle = puzzle.toStdString()};
                if (isSized)
                    request.size = std::to_string(size);
                const Report report = *Checker(*settingFor(request)).checkBytes(output.toUtf8());
                const bool isTelling = parts.size() == 1 && size > 2;
                telling += isTelling ? 1 : 0;
                for (const Judgement& judgement : report.judgements) {
                    if (!judgement.diagnosis)
                        continue;
                    QVERIFY2(parts == std::set{partsIn(judgement.diagnosis)}, qPrintable(output));
                    QVERIFY2(judgement.diagnosis->discs == size, qPrintable(output));
                    named += isTelling ? 1 : 0;
                }
            }
            qInfo("%s: %d of %d named", isSized ? "With the size" : "Without it", named, telling);
            QVERIFY(named * 100 >= telling * 80);
        }
    }

    void lists_data() {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<int>("discs"); // 0 if nobody gave it.
        QTest::addColumn<QString>("parts");
        QTest::addColumn<QString>("words");
        QTest::addColumn<bool>("isInBuild");
        const auto row = [](const char* name, const char* moves, int discs, const char* parts = "",
                            const char* words = "", bool isInBuild = false) {
            QTest::newRow(name) << moves << discs << parts << words << isInBuild;
        };
        row("the base case goes to the spare", "AC AC BA AB CB CB AC AC BA BA CB BC AC AC BA", 4,
            "base-case", "Your base case goes from the source to the spare.");
        row("the base case prints nothing", "2AB 3AC 2BC", 3, "base-case", "left unmoved");
        row("no return", "AC AC AB CB CB AC BA BA BC AC AC", 0, "base-case", "returns after");
        row("a swap", "AC AB CA AC BC BA CB", 0, "second-call", "swaps the source and the target",
            true);
        row("a peg twice", "AB AC BC AB CB CB BB AC BC BC CC BC CC CC CC", 4, "second-call",
            "the target more than once");
        row("either of two slips in one part", "AB AB BB AC BA BC AC", 3, "first-call",
            "The mistake is in");
        row("a fixed spare", "AB AB BB AB BB BB BB AC BB BB BB BC BB BC BC", 4,
            "first-call second-call", "always passes peg B");
        row("n - 2", "1AB 3AC 2BC 1AC", 3, "first-call", "n − 2");
        row("no second call", "AB AC AB AC", 4, "second-call", "missing");
        row("text for pegs", "1AC 2AC 1CB 3AC 1BA 2AC 1AC", 0, "move", "not fixed text");
        row("calls exchanged", "AC BC BA AC CB AB AC", 3, "first-call second-call",
            "changed places", true);
        row("a 1 that counts discs", "1AC 1AB 1CA 1AC 1BC 1BA 1CB", 3, "second-call", "swaps",
            true);

        row("right", "AC AB CB AC BA BC AC", 3);
        row("right for another size", "AC AB CB AC BA BC AC", 4);
        row("labels one too high, or no base move", "2AB 3AC 2BC", 0);
        row("a wrong move for C, or a wrong call for B", "AB AC CA AB BC BA AB", 3);
        row("a few legal moves", "AC CB BA AC", 0);
        row("two discs", "AC AC BC", 2);
        row("one line wrong", "AC AB CB AC AB BC AC", 3);
        row("cut short", "AC AB CB AC", 3);
        row("two lines exchanged", "AC AB AC CB BA BC AC", 3);
        row("one peg throughout", "AA AA AA AA AA AA AA", 3);
    }

    void lists() {
        QFETCH(QString, moves);
        QFETCH(int, discs);
        QFETCH(QString, words);
        const MoveList list = listFrom(moves);
        const auto diagnosis =
            discs > 0 ? diagnose(list, tower(discs)) : diagnoseUnsized(list, tower(1));
        QTEST(partsIn(diagnosis), "parts");
        QTEST(diagnosis && diagnosis->inBuild(), "isInBuild");
        const QString said = diagnosis ? explain(*diagnosis).brief(Language::English) : QString();
        QVERIFY2(said.contains(words), qPrintable(said));
    }

    void buildIsOnlyGivenAProgramThatPrintsTheList() {
        int offered = 0;
        for (const Sketch& sketch : sketchesWithOneSlip()) {
            std::vector<Move> moves;
            if (!SketchRun(sketch, 4, {1, 2, 0}).forEachMove([&](Move move) {
                    moves.push_back(move);
                    return moves.size() < 100;
                }))
                continue;
            const auto diagnosis = diagnose(listOfMoves(moves), tower(4, 1, 0));
            if (const auto program = diagnosis ? diagnosis->inBuild() : std::nullopt) {
                ++offered;
                const auto printed = printedMoves(*program, 4);
                QVERIFY(program->action != rightAction(program->base) || printed == moves);
            }
        }
        QVERIFY(offered > 50);
    }

    void twoSlipsNeedFourDiscsAndThreeAreNeverNamed() {
        using enum PegRole;
        Program program{.first = {Source, Spare, Target}, .order = MoveOrder::After};
        QCOMPARE(partsIn(diagnosisOf(program, 4)), "first-call order");
        QCOMPARE(partsIn(diagnosisOf(program, 3)), "");
        program.second = {Target, Source, Spare};
        QCOMPARE(partsIn(diagnosisOf(program, 4)), "");
    }

    void aSolutionSpoiltByHandIsNoBug() {
        std::mt19937 random(1);
        for (int round = 0; round < 300; ++round) {
            const int discs = 2 + round % 3;
            MoveList list = listOfMoves(printedMoves({}, discs));
            for (ListedMove& move : list.moves)
                move.label = kUnsaid;
            ListedMove& spoilt = list.moves[random() % list.moves.size()];
            spoilt.to = static_cast<std::int8_t>(3 - spoilt.from - spoilt.to);
            if (round % 2 == 0)
                list.moves.erase(list.moves.begin() + random() % list.moves.size());
            QCOMPARE(partsIn(diagnose(list, tower(discs))), "");
            QCOMPARE(partsIn(diagnoseUnsized(list, tower(discs))), "");
        }
    }

    void oneBugIsTheSameAtEverySize() {
        const Program early{.order = MoveOrder::Before};
        const Diagnosis diagnosis = *diagnosisOf(early, 3);
        QVERIFY(explain(diagnosis) == explain(*diagnosisOf(early, 12)));
        QVERIFY(nameOf(diagnosis) == nameOf(*diagnosisOf(early, 12)));
        QVERIFY(nameOf(diagnosis) != nameOf(*diagnosisOf({.order = MoveOrder::After}, 3)));
        QCOMPARE(nameOf(diagnosis).brief(Language::English), "move: too early");
    }
};

HANOI_SUITE(TestDiagnosis, QCoreApplication)
#include "tst_diagnosis.moc"
