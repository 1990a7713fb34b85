#include "session/commentary.h"
#include "session/race.h"
#include "session/session.h"
#include "support/plain.h"
#include "support/sample_problems.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QSignalSpy>

using namespace hanoi;

namespace {

void playMoves(Session& session, const QString& moves) {
    for (const QString& move : moves.split(u' ')) {
        const int to = move[0] == u'+' ? kRingOn : kRingOff;
        session.game().play(move[0].isLetter()
                                ? Move{0, move[0].unicode() - u'A', move[1].unicode() - u'A'}
                                : ringMove(move.mid(1).toInt(), to));
    }
}

void beginPlay(Session& session, const QString& description) {
    session.setProblem(problemOf(description));
    session.prepareSolver();
    QTRY_VERIFY_WITH_TIMEOUT(!session.tables().isRunning(), 120'000);
}

QString comment(const Session& session, Disclosure disclosure = {}) {
    return commentOn(session.game(), Wording(session.problem().variant), disclosure)
        .text.brief(Language::English);
}

QString positionOf(const Transport& transport) {
    return QString::fromStdString(transport.track().problem().rules->format(transport.position()));
}

QString shown(const Session& session) {
    return positionOf(session.game().transport());
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void judgesEachMoveByItsDistance() {
        Session session(failTest);
        beginPlay(session, "classic n=3");
        playMoves(session, "AC AB CA AC CB");
        const Attempt& attempt = session.game().attempt();
        const QList<int> costs{0, 0, 1, 1, 0};
        for (int number = 1; number <= costs.size(); ++number)
            QCOMPARE(*attempt.costOf(number), Count(costs[number - 1]));
        QCOMPARE(session.game().firstDetour(), 3);
        QCOMPARE(*session.game().distance(), Count(4));
    }

    void anEquallyShortWayIsNoDetour_data() {
        QTest::addColumn<QString>("description");
        QTest::addColumn<QString>("moves");
        QTest::newRow("one tie") << "classic start=2//1 goal=1//2"
                                 << "CB AC BA";
        QTest::newRow("gold by AB") << "double-ordered n=2"
                                    << "AB AC BC AB";
        QTest::newRow("another peg") << "multi-peg n=3"
                                     << "AC AB AD BD CD";
    }
    void anEquallyShortWayIsNoDetour() {
        QFETCH(QString, description);
        QFETCH(QString, moves);
        Session session(failTest);
        beginPlay(session, description);
        playMoves(session, moves);
        QVERIFY(session.game().movesMade() >= 3);
        QVERIFY(!session.game().firstDetour());
    }

    void aRefusalChangesNothingAndNamesTheRule() {
        Session session(failTest);
        beginPlay(session, "classic n=3");
        playMoves(session, "AC AC");
        QCOMPARE(shown(session), "3,2//1");
        QCOMPARE(session.game().movesMade(), 1);
        QCOMPARE(comment(session), "Disc 2 is larger than disc 1, so it cannot go on top of it.");
        QVERIFY(!comment(session, {.reasons = false}).contains("larger"));
    }

    void aNewMoveReplacesTheRedoTail() {
        Session session(failTest);
        beginPlay(session, "cyclic n=3");
        playMoves(session, "AB BC AB");
        session.game().goTo(1);
        QCOMPARE(shown(session), "3,2/1/");
        session.game().goTo(2);
        playMoves(session, "CA");
        QCOMPARE(session.game().attempt().movesRecorded(), 3);
        QCOMPARE(shown(session), "3,2,1//");
    }

    void saysWhyAWholeTowerDoesNotCount() {
        Session session(failTest);
        beginPlay(session, "classic n=2");
        playMoves(session, "AC AB CB");
        QVERIFY(comment(session).contains("stands on B"));
        beginPlay(session, "double-ordered n=2");
        playMoves(session, "AB AB AC AC BC BC");
        QVERIFY(!session.game().isSolved());
        QCOMPARE(comment(session), "Not finished: the pair 3–4 lies upside down.");
        beginPlay(session, "double n=2");
        playMoves(session, "AB AB AC AC BC BC");
        QCOMPARE(comment(session), "Solved in 6 moves, the fewest possible!");
    }

    void saysWhatLocksARingAndWhenYouTurnRound() {
        Session session(failTest);
        beginPlay(session, "rings n=5");
        playMoves(session, "-4");
        QCOMPARE(comment(session), "Ring 4 is locked: take off 1 and 2 first.");
        playMoves(session, "-1 -2");
        QCOMPARE(comment(session), "Ring 2 is locked: ring 1 must be on.");
        playMoves(session, "+1");
        QVERIFY(comment(session).endsWith("on 1 turned back along it. The way on was off 3."));
    }

    void hintsComeInThreeSteps() {
        Session session(failTest);
        beginPlay(session, "classic n=4");
        playMoves(session, "AC");
        QStringList hints;
        for (int press = 0; press < 4; ++press) {
            session.game().nextHint();
            hints.append(comment(session));
        }
        QCOMPARE(hints[0], "To clear the way for disc 4, first gather discs 1–3 on B.");
        QCOMPARE(hints[1], "The next to move: disc 1.");
        QCOMPARE(hints[2], "Now move disc 1 from C to B.");
        QCOMPARE(session.game().hintsUsed(), 3);
    }

    void theFirstHintNeverNamesTheMove_data() {
        addProblemRows({"classic n=4", "adjacent n=3", "cyclic n=3", "double n=3",
                        "double-ordered n=3", "multi-peg n=5", "rings n=5"});
    }

    void theFirstHintNeverNamesTheMove() {
        QFETCH(const QString, description);
        Session session(failTest);
        beginPlay(session, description);
        const Wording wording(session.problem().variant);
        for (Game& game = session.game(); !game.isSolved();) {
            const Move move = *game.plan()->nextMove();
            game.nextHint();
            QVERIFY2(!comment(session).contains(wording.instruction(move).brief(Language::English)),
                     qPrintable(comment(session)));
            game.play(move);
        }
    }

    void thePlanLeadsToTheGoalFromWhereverTheStudentStrays_data() {
        addProblemRows({"classic n=5", "adjacent n=3", "cyclic n=3", "double n=3",
                        "double-ordered n=3", "double-ordered n=7", "multi-peg n=5",
                        "multi-peg n=13", "multi-peg n=11 pegs=6", "rings n=6",
                        "rings-paired n=6"});
    }
    void thePlanLeadsToTheGoalFromWhereverTheStudentStrays() {
        QFETCH(QString, description);
        Session session(failTest);
        beginPlay(session, description);
        const Rules& rules = *session.problem().rules;
        QRandomGenerator random(7);
        for (int turn = 0; turn < 40 && !session.game().isSolved(); ++turn) {
            const std::vector<Move> legal = rules.legalMoves(session.game().position());
            session.game().play(turn % 8 < 4 ? *session.game().plan()->nextMove()
                                             : legal[random.bounded(int(legal.size()))]);
            const std::vector<Move> plan = movesOf(*session.game().plan()->recursion());
            QCOMPARE(Count(std::ssize(plan)), *session.game().distance());
            Position position = session.game().position();
            for (const Move move : plan) {
                QCOMPARE(rules.resolve(position, move), move);
                QVERIFY(!rules.refusal(position, move));
                rules.make(position, move);
            }
            QVERIFY(rules.reached(position, session.problem().goal));
        }
    }

    void pastATableTheDistanceIsABound() {
        Session session(failTest);
        beginPlay(session, "multi-peg n=13");
        const Attempt& attempt = session.game().attempt();
        QVERIFY(!attempt.isExact());
        const Move first = *session.game().plan()->nextMove();
        const int aside = first.to == 1 ? 2 : 1;
        session.game().play({0, 0, aside});
        QCOMPARE(*session.game().distance(), Count(98));
        QVERIFY(!attempt.costOf(1));
        QCOMPARE(commentOn(session.game(), Wording(session.problem().variant), {}).tone,
                 Tone::Neutral);
        session.game().play({0, aside, first.to});
        QCOMPARE(*session.game().distance(), Count(96));
    }

    void aTableDoesNotHoldUpPlayAndJudgesAfterwards() {
        Session session(failTest);
        session.setProblem(problemOf("double-ordered n=5"));
        QVERIFY(!session.tables().isRunning());
        QSignalSpy progress(&session.tables(), &Worker::progressed);
        session.prepareSolver();
        playMoves(session, "AB BA");
        QVERIFY(session.tables().isRunning());
        QCOMPARE(session.game().movesMade(), 2);
        QTRY_VERIFY_WITH_TIMEOUT(session.game().attempt().isExact(), 120'000);
        QVERIFY(progress.size() > 10);
        QCOMPARE(*session.game().attempt().costOf(2), Count(2));
    }

    void changingThePuzzleDropsTheTableUnderWay() {
        Session session(failTest);
        session.setProblem(problemOf("double-ordered start=11,9/12,10,2,1/8,7,6,5,4,3"));
        QVERIFY(!session.replay().cursor());
        session.replay().play();
        session.tryFromHere();
        beginPlay(session, "multi-peg start=8,1/7,2/6,3/5,4");
        QCOMPARE(session.replay().cursor()->recursion()->moves(), *session.game().distance());
    }

    void handsThePositionToWatchAndBack() {
        Session session(failTest);
        beginPlay(session, "classic n=4");
        playMoves(session, "AC AB");
        session.showFromHere();
        QCOMPARE(positionOf(session.replay()), "4,3/2/1");
        QVERIFY(session.replay().track().isPartial());
        session.tryFromHere();
        QCOMPARE(session.game().movesMade(), 2);

        session.showFromHere();
        session.replay().step(Stride::Move, true);
        const QString watched = positionOf(session.replay());
        session.tryFromHere();
        QCOMPARE(shown(session), watched);
        QCOMPARE(*session.game().distance(), Count(14));
        session.playWhole();
        QCOMPARE(shown(session), "4,3,2,1//");
    }

    void stoppingAShowingByAStepLosesNoMove_data() {
        QTest::addColumn<int>("goesTo");
        QTest::addColumn<int>("kept");
        QTest::addColumn<int>("hints");
        QTest::newRow("to the start") << 0 << 5 << 0;
        QTest::newRow("undo") << 4 << 5 << 0;
        QTest::newRow("where she is") << 5 << 5 << 0;
        QTest::newRow("on to the coming move") << 6 << 6 << 1;
    }

    void stoppingAShowingByAStepLosesNoMove() {
        QFETCH(const int, goesTo);
        Session session(failTest);
        beginPlay(session, "classic n=4");
        playMoves(session, "AC AB CB AC BA");
        Game& game = session.game();
        game.showTheWay();
        QVERIFY(game.isShowing());
        game.goTo(goesTo);
        QVERIFY(!game.isShowing());
        QCOMPARE(game.movesMade(), goesTo);
        QTEST(static_cast<int>(game.saved().moves.size()), "kept");
        QTEST(game.hintsUsed(), "hints");
    }

    void switchingTheCountingKeepsThePosition() {
        Session session(failTest);
        for (int move = 0; move <= 21; ++move) {
            session.setProblem(problemOf("rings n=5"));
            session.replay().seek(move);
            const QString before = positionOf(session.replay());
            session.switchPuzzle(*findPuzzle("rings-paired"));
            QCOMPARE(positionOf(session.replay()), before);
            session.tryFromHere();
            session.switchPuzzle(*findPuzzle("rings"));
            QCOMPARE(shown(session), before);
            QCOMPARE(*session.game().distance(), Count(21 - move));
        }
    }

    void aStageIsWatchedOrPractisedAlone() {
        Session session(failTest);
        session.setProblem(problemOf("rings n=9"));
        const Stage stage = stagesOf(*session.replay().cursor()->recursion())[4];
        session.replay().holdPace(1);
        session.replay().seek(stage.begin);
        session.replay().play(stage.end);
        QTRY_VERIFY(!session.replay().isPlaying());
        QCOMPARE(session.replay().cursor()->movesMade(), Count(14));
        session.practise(stage);
        QCOMPARE(*session.game().distance(), Count(8));
        playMoves(session, "+1 +2 -1 +3 +1 -2 -1 -4");
        QVERIFY(session.game().isSolved());
    }

    void replaysAFinishedAttempt() {
        Session session(failTest);
        beginPlay(session, "classic n=2");
        playMoves(session, "AC CB AC BC");
        QCOMPARE(comment(session), "Solved in 4 moves. It can be done in 3, which is 1 fewer.");
        session.game().transport().holdPace(1);
        session.game().replay();
        QCOMPARE(shown(session), "2,1//");
        QTRY_VERIFY(session.game().isSolved());
        QVERIFY(!session.game().transport().isPlaying());
    }

    void everyTrackOfABoardPlaysAtOnePace() {
        for (const auto& [description, pace] :
             {std::pair{"classic n=3", 500}, {"rings n=3", 900}}) {
            Session session(failTest);
            session.setProblem(problemOf(description));
            Race race(session.replay(), session.game().transport());
            race.begin(false);
            for (Transport* each : {&session.replay(), &session.game().transport(), &race.lead()}) {
                each->setSpeed(2, false);
                QCOMPARE(each->interval(), pace);
            }
        }
    }

    void theShorterLaneOfARaceWaitsAtItsEnd() {
        Session small(failTest);
        Session large(failTest);
        small.setProblem(problemOf("classic n=2"));
        large.setProblem(problemOf("classic n=3"));
        Race race(small.replay(), large.replay());
        race.begin(false);
        race.lead().seek(4);
        QCOMPARE(positionOf(small.replay()), "//2,1");
        QCOMPARE(positionOf(large.replay()), "/2,1/3");
    }

    void everyFailureOfAWorkerIsToldOf() {
        QStringList told;
        Worker worker([&](const Phrase& why) { told.append(why.brief(Language::English)); });
        worker.start([](const Progress&) -> Worker::Finish { throw std::bad_alloc(); });
        QTRY_COMPARE(told, QStringList{"There is not enough memory to finish this."});
        worker.start(
            [](const Progress&) -> Worker::Finish { throw std::length_error("too long"); });
        QTRY_COMPARE(told.last(), "This could not be finished: too long");
        QVERIFY(!worker.isRunning());
    }
};

HANOI_SUITE(SessionTest, QCoreApplication)
#include "tst_session.moc"
