#include "session/commentary.h"
#include "session/session.h"
#include "support/sample_problems.h"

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
    session.setActivity(Activity::Play);
    QTRY_VERIFY_WITH_TIMEOUT(!session.tables().isRunning(), 120'000);
}

QString comment(const Session& session, Disclosure disclosure = {}) {
    return commentOn(session.game(), Wording(session.problem().variant), disclosure)
        .text.brief(Language::English);
}

QString shown(const Session& session) {
    return QString::fromStdString(session.problem().rules->format(session.position()));
}

} // namespace

class SessionTest : public QObject {
    Q_OBJECT

private slots:
    void judgesEachMoveByItsDistance() {
        Session session;
        beginPlay(session, "classic n=3");
        playMoves(session, "AC AB CA AC CB");
        const Attempt& attempt = session.game().attempt();
        const QList<int> costs{0, 0, 1, 1, 0};
        for (int number = 1; number <= costs.size(); ++number)
            QCOMPARE(*attempt.costOf(number), Count(costs[number - 1]));
        QCOMPARE(attempt.firstDetour(), 3);
        QCOMPARE(*attempt.distance(), Count(4));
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
        Session session;
        beginPlay(session, description);
        playMoves(session, moves);
        QVERIFY(session.game().attempt().movesMade() >= 3);
        QVERIFY(!session.game().attempt().firstDetour());
    }

    void aRefusalChangesNothingAndNamesTheRule() {
        Session session;
        beginPlay(session, "classic n=3");
        playMoves(session, "AC AC");
        QCOMPARE(shown(session), "3,2//1");
        QCOMPARE(session.game().attempt().movesMade(), 1);
        QCOMPARE(comment(session), "Disc 2 is larger than disc 1, so it cannot go on top of it.");
        QVERIFY(!comment(session, {.reasons = false}).contains("larger"));
    }

    void aNewMoveReplacesTheRedoTail() {
        Session session;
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
        Session session;
        beginPlay(session, "classic n=2");
        playMoves(session, "AC AB CB");
        QVERIFY(comment(session).contains("stands on B"));
        beginPlay(session, "double-ordered n=2");
        playMoves(session, "AB AB AC AC BC BC");
        QVERIFY(!session.game().attempt().isSolved());
        QCOMPARE(comment(session), "Not finished: the pair 3–4 lies upside down.");
        beginPlay(session, "double n=2");
        playMoves(session, "AB AB AC AC BC BC");
        QCOMPARE(comment(session), "Solved in 6 moves, the fewest possible!");
    }

    void saysWhatLocksARingAndWhenYouTurnRound() {
        Session session;
        beginPlay(session, "rings n=5");
        playMoves(session, "-4");
        QCOMPARE(comment(session), "Ring 4 is locked: take off 1 and 2 first.");
        playMoves(session, "-1 -2");
        QCOMPARE(comment(session), "Ring 2 is locked: ring 1 must be on.");
        playMoves(session, "+1");
        QVERIFY(comment(session).startsWith("You have turned round"));
    }

    void hintsComeInThreeSteps() {
        Session session;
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

    void thePlanLeadsToTheGoalFromWhereverTheStudentStrays_data() {
        addProblemRows({"classic n=5", "adjacent n=3", "cyclic n=3", "double n=3",
                        "double-ordered n=3", "double-ordered n=7", "multi-peg n=5",
                        "multi-peg n=13", "multi-peg n=11 pegs=6", "rings n=6",
                        "rings-paired n=6"});
    }
    void thePlanLeadsToTheGoalFromWhereverTheStudentStrays() {
        QFETCH(QString, description);
        Session session;
        beginPlay(session, description);
        const Attempt& attempt = session.game().attempt();
        const Rules& rules = *session.problem().rules;
        QRandomGenerator random(7);
        for (int turn = 0; turn < 40 && !attempt.isSolved(); ++turn) {
            const std::vector<Move> legal = rules.legalMoves(attempt.position());
            session.game().play(turn % 8 < 4 ? *session.game().plan()->nextMove()
                                             : legal[random.bounded(int(legal.size()))]);
            const std::vector<Move> plan = movesOf(*session.game().plan()->recursion());
            QCOMPARE(Count(std::ssize(plan)), *attempt.distance());
            Position position = attempt.position();
            for (const Move move : plan) {
                QCOMPARE(rules.resolve(position, move), move);
                QVERIFY(!rules.refusal(position, move));
                rules.make(position, move);
            }
            QVERIFY(rules.reached(position, session.goal()));
        }
    }

    void pastATableTheDistanceIsABound() {
        Session session;
        beginPlay(session, "multi-peg n=13");
        const Attempt& attempt = session.game().attempt();
        QVERIFY(!attempt.isExact());
        const Move first = *session.game().plan()->nextMove();
        const int aside = first.to == 1 ? 2 : 1;
        session.game().play({0, 0, aside});
        QCOMPARE(*attempt.distance(), Count(98));
        QVERIFY(!attempt.costOf(1));
        QCOMPARE(commentOn(session.game(), Wording(session.problem().variant), {}).tone,
                 Tone::Neutral);
        session.game().play({0, aside, first.to});
        QCOMPARE(*attempt.distance(), Count(96));
    }

    void aTableDoesNotHoldUpPlayAndJudgesAfterwards() {
        Session session;
        session.setProblem(problemOf("double-ordered n=5"));
        QVERIFY(!session.tables().isRunning());
        QSignalSpy progress(&session.tables(), &TableBuilder::progressed);
        session.setActivity(Activity::Play);
        playMoves(session, "AB BA");
        QVERIFY(session.tables().isRunning());
        QCOMPARE(session.game().attempt().movesMade(), 2);
        QTRY_VERIFY_WITH_TIMEOUT(session.game().attempt().isExact(), 120'000);
        QVERIFY(progress.size() > 10);
        QCOMPARE(*session.game().attempt().costOf(2), Count(2));
    }

    void changingThePuzzleDropsTheTableUnderWay() {
        Session session;
        session.setProblem(problemOf("double-ordered start=11,9/12,10,2,1/8,7,6,5,4,3"));
        QVERIFY(!session.replay().cursor());
        session.replay().play();
        session.tryFromHere();
        beginPlay(session, "multi-peg start=8,1/7,2/6,3/5,4");
        QCOMPARE(session.replay().cursor()->recursion()->moves(),
                 *session.game().attempt().distance());
    }

    void handsThePositionToWatchAndBack() {
        Session session;
        beginPlay(session, "classic n=4");
        playMoves(session, "AC AB");
        session.showFromHere();
        QCOMPARE(session.activity(), Activity::Watch);
        QCOMPARE(shown(session), "4,3/2/1");
        QVERIFY(session.isPartial());
        session.tryFromHere();
        QCOMPARE(session.game().attempt().movesMade(), 2);

        session.showFromHere();
        session.replay().step(Stride::Move, true);
        const QString watched = shown(session);
        session.tryFromHere();
        QCOMPARE(shown(session), watched);
        QCOMPARE(*session.game().attempt().distance(), Count(14));
        session.returnToWhole();
        QCOMPARE(shown(session), "4,3,2,1//");
    }

    void switchingTheCountingKeepsThePosition() {
        Session session;
        for (int move = 0; move <= 21; ++move) {
            session.setProblem(problemOf("rings n=5"));
            session.replay().seek(move);
            const QString before = shown(session);
            session.switchPuzzle(*findPuzzle("rings-paired"));
            QCOMPARE(shown(session), before);
            session.tryFromHere();
            session.switchPuzzle(*findPuzzle("rings"));
            QCOMPARE(shown(session), before);
            QCOMPARE(*session.game().attempt().distance(), Count(21 - move));
            session.setActivity(Activity::Watch);
        }
    }

    void aStageIsWatchedOrPractisedAlone() {
        Session session;
        session.setProblem(problemOf("rings n=9"));
        const Stage stage = stagesOf(*session.replay().cursor()->recursion())[4];
        session.replay().setInterval(1);
        session.replay().seek(stage.begin);
        session.replay().play(stage.end);
        QTRY_VERIFY(!session.replay().isPlaying());
        QCOMPARE(session.replay().cursor()->movesMade(), Count(14));
        session.practise(stage);
        QCOMPARE(*session.game().attempt().distance(), Count(8));
        playMoves(session, "+1 +2 -1 +3 +1 -2 -1 -4");
        QVERIFY(session.game().attempt().isSolved());
    }

    void replaysAFinishedAttempt() {
        Session session;
        beginPlay(session, "classic n=2");
        playMoves(session, "AC CB AC BC");
        QCOMPARE(comment(session), "Solved in 4 moves. It can be done in 3, which is 1 fewer.");
        session.game().setInterval(1);
        session.game().replay();
        QCOMPARE(shown(session), "2,1//");
        QTRY_VERIFY(session.game().attempt().isSolved());
        QVERIFY(!session.game().isReplaying());
    }
};

QTEST_GUILESS_MAIN(SessionTest)
#include "tst_session.moc"
