#include "check/marks.h"
#include "files/whole_file.h"
#include "saving/attempt_file.h"
#include "saving/attempt_format.h"
#include "saving/work_file.h"
#include "session/recent_work.h"
#include "session/session.h"
#include "support/plain.h"
#include "support/sample_problems.h"
#include "support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <thread>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

using namespace hanoi;

namespace {

const QString kFirstVersion = HANOI_TESTS "/saving/formats/version-1.hanoi";

void wander(Session& session, int moves) {
    QRandomGenerator random(7);
    for (int made = 0; made < moves; ++made) {
        const auto legal = session.problem().rules->legalMoves(session.game().position());
        if (!legal.empty())
            session.game().play(legal[random.bounded(static_cast<int>(legal.size()))]);
    }
}

// Compares what a student would see, at every move of the history.
void verifyRoundTrip(Session& session) {
    QTRY_VERIFY(!session.tables().isRunning());
    const auto saved = decodeAttempt(*encodeAttempt(session.game().saved()));
    QVERIFY2(saved, saved ? "" : qPrintable(english(saved.error())));
    Session other(failTest);
    other.restore(*saved);
    other.prepareSolver();
    QTRY_VERIFY(!other.tables().isRunning());
    const Attempt& before = session.game().attempt();
    const Attempt& after = other.game().attempt();
    QVERIFY(other.problem() == session.problem());
    QVERIFY(after.problem() == before.problem());
    QVERIFY(other.game().position() == session.game().position());
    QCOMPARE(other.game().movesMade(), session.game().movesMade());
    QCOMPARE(after.movesRecorded(), before.movesRecorded());
    QCOMPARE(other.game().hintsUsed(), session.game().hintsUsed());
    for (int moves = 0; moves <= before.movesRecorded(); ++moves) {
        QVERIFY(after.move(moves) == before.move(moves));
        QCOMPARE(after.distanceAfter(moves).value_or(-1), before.distanceAfter(moves).value_or(-2));
    }
}

check::Mark markOf(const QString& path) {
    return check::marksOf(path,
                          *check::Checker(*check::settingFor({.puzzle = "cyclic"})).checkFile(path))
        .front();
}

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void everyAttemptComesBack_data() {
        addProblemRows({"classic n=0", "classic n=64", "classic start=3/2,1/ goal=2,1/3/",
                        "adjacent n=3 goal=B", "cyclic n=4", "double start=8,2/7,5,6,1/3,4",
                        "double n=3", "double-ordered start=3,4/1/2", "double-ordered n=8",
                        "multi-peg start=/4/3,1//2 goal=A", "multi-peg n=14 method=two-aside",
                        "multi-peg n=14 pegs=5 split=2", "rings n=0", "rings n=64",
                        "rings-paired n=6 start=off"});
    }

    void everyAttemptComesBack() {
        QFETCH(const QString, description);
        Session session(failTest);
        session.setProblem(problemOf(description));
        session.prepareSolver();
        QTRY_VERIFY(!session.tables().isRunning());
        wander(session, 9);
        session.game().goTo(6);
        session.game().nextHint();
        verifyRoundTrip(session);

        session.replay().seek(3);
        session.tryFromHere();
        wander(session, 7);
        verifyRoundTrip(session);
    }

    void aPartOfTheWayBackComesBack() {
        Session session(failTest);
        session.setProblem(problemOf("multi-peg n=14"));
        session.prepareSolver();
        wander(session, 12);
        session.showFromHere();
        session.replay().seek(1);
        session.tryFromHere();
        for (int made = 0; made < 4; ++made)
            session.game().play(*session.game().plan()->nextMove());
        QVERIFY(!session.game().saved().way->back.empty());
        verifyRoundTrip(session);
    }

    void aStageComesBack() {
        Session session(failTest);
        session.setProblem(problemOf("rings n=9"));
        session.practise(stagesOf(*session.replay().cursor()->recursion())[5]);
        wander(session, 4);
        QVERIFY(session.game().saved().goal != session.problem().goal);
        verifyRoundTrip(session);
    }

    void theFirstVersionStillOpens() {
        const auto whole = loadAttempt(kFirstVersion);
        QVERIFY(whole);
        QCOMPARE(whole->name, "张三");
        QCOMPARE(whole->hints, 2);
        QCOMPARE(whole->moves.size(), 5U);
        Session session(failTest);
        session.restore(*whole);
        QVERIFY(session.game().position() == problemOf("classic start=3/2,1/").start);

        const auto part = loadAttempt(HANOI_TESTS "/saving/formats/version-1-part.hanoi");
        QVERIFY(part);
        session.restore(*part);
        QVERIFY(session.game().saved().isPartial());
        QCOMPARE(session.game().position().ringBits(), 8U);
    }

    void anEditorsEncodingMakesNoDifference() {
        const QString text =
            QString::fromUtf8(contents(kFirstVersion)).replace("\n ", "\r\n\u00a0");
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            const auto read =
                decodeAttempt(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            QVERIFY(read && *read == *loadAttempt(kFirstVersion));
        }
    }

    void aBadFileIsRefusedAndKept_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* old, const QByteArray& with, const char* reason) {
            QTest::newRow(reason) << contents(kFirstVersion).replace(old, with) << reason;
        };
        row("\"version\": 1", "\"version\": 2", "newer Hanoi Lab");
        row("}", "", "cut short");
        row("hanoi-lab-attempt", "other", "not an attempt");
        row("CB", "AB", "move 3 breaks the rules");
        row("BA", "AB", "move 5 breaks the rules");
        row("CB", "CD", "is not a move");
        row("\"made\": 3", "\"made\": 6", "from 0 to 5");
        row("\"hints\": 2", "\"hints\": 1.5", "\"hints\"");
        row("classic", "chess", "chess");
        row("\"n\": 3", "\"part\": {\"start\": \"2,1//\", \"goal\": \"C\"}, \"n\": 3", "2,1//");
        row("张三", QByteArray(101, 'x'), "longer than 100");
        row("AC AB CB AC BA", QByteArray("AB BA ").repeated(25'001), "at most 50,000");
        row("张三", QByteArray(3 << 20, ' '), "2 MB");
    }

    void aBadFileIsRefusedAndKept() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, reason);
        const QTemporaryDir folder;
        const QString path = folder.filePath("bad.hanoi");
        QVERIFY(writeWhole(path, bytes).isEmpty());
        const auto attempt = loadAttempt(path);
        QVERIFY(!attempt);
        QVERIFY2(english(attempt.error()).contains(reason), qPrintable(english(attempt.error())));
        QVERIFY(english(saveAttempt(path, *loadAttempt(kFirstVersion))).contains(reason));
        QCOMPARE(contents(path), bytes);
        const check::Mark mark = markOf(path);
        QVERIFY(!mark.judgement && english(mark.feedback).contains(reason));
    }

    void checkMarksTheMovesMadeByTheFilesOwnPuzzle() {
        const check::Mark mark = markOf(kFirstVersion);
        QVERIFY(mark.verdict() == check::Verdict::Unfinished);
        QCOMPARE(mark.judgement->moves, 3U);
        QVERIFY(english(mark.feedback).endsWith("Hints used: 2. Saved by 张三."));
        QVERIFY(english(markOf(HANOI_TESTS "/saving/formats/version-1-part.hanoi").feedback)
                    .contains("only part"));

        const QTemporaryDir folder;
        const QString path = folder.filePath("renamed.txt");
        for (const QString& description : sampleProblems()) {
            const Problem problem = problemOf(description);
            SavedAttempt attempt{problem, problem.start, problem.goal};
            attempt.moves = movesOf(*solve(problem.byBestMethod()));
            attempt.made = static_cast<int>(attempt.moves.size());
            QVERIFY(saveAttempt(path, attempt).isEmpty());
            QVERIFY2(markOf(path).verdict() == check::Verdict::Optimal, qPrintable(description));
        }
    }

    void aFullDiskLeavesTheOldFileWhole() {
#ifdef Q_OS_UNIX
        const QTemporaryDir folder;
        const QString path = folder.filePath("old.hanoi");
        QVERIFY(QFile::copy(kFirstVersion, path));
        const SavedAttempt attempt = *loadAttempt(path);
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const rlimit tight{10, usual.rlim_max};
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        setrlimit(RLIMIT_FSIZE, &tight);
        const Phrase failure = saveAttempt(path, attempt);
        setrlimit(RLIMIT_FSIZE, &usual);
        static_cast<void>(std::signal(SIGXFSZ, handler));
        QVERIFY(english(failure).contains("could not be written"));
        QCOMPARE(contents(path), contents(kFirstVersion));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files).size(), 1);
#else
        QSKIP("A limit on the size of files stands in for the full disk.");
#endif
    }

    void aFileThatIsBeingReadIsStillReplaced() {
        const QTemporaryDir folder;
        QFile scanned(folder.filePath("work"));
        QVERIFY(writeWhole(scanned.fileName(), "old").isEmpty() && scanned.open(QFile::ReadOnly));
        const std::jthread scanner([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(50));
            scanned.close();
        });
        QVERIFY(writeWhole(folder.filePath("work"), "new").isEmpty());
        QCOMPARE(*readWhole(folder.filePath("work"), 1), "new");
    }

    void onlyAbandonedWorkIsTakenOver() {
        const QTemporaryDir folder;
        auto live = WorkFile::in(folder.path());
        const QString path = live->path();
        const Work work = workOf(*loadAttempt(kFirstVersion));
        QVERIFY(live->write({work, QDateTime::currentDateTime()}).isEmpty());
        QVERIFY(WorkFile::leftIn(folder.path()).empty());
        live.reset();
        QVERIFY(writeWhole(path + ".lock", {}).isEmpty()); // As after a power cut.
        const auto left = WorkFile::leftIn(folder.path());
        QCOMPARE(left.size(), 1U);
        QCOMPARE(left.front()->read().work.content, work.content);
    }

    void bringingWorkBackFromAFullListCostsNoOtherEntry() {
        RecentWork recent({});
        Work work{"check", QString("mine"), {}};
        WorkInHand hand(recent, [&] { return work; });
        for (int number = 0; number < RecentWork::kMostForEachMode; ++number) {
            work.content["number"] = number;
            hand.setAside();
        }
        work.content["number"] = -1;
        recent.reopen(recent.entries().front().id, [&](const Work& earlier) {
            hand.setAside();
            work = earlier;
            return true;
        });
        QCOMPARE(std::ssize(recent.entries()), RecentWork::kMostForEachMode);
        QCOMPARE(recent.entries().front().stored.work.content["number"].toInt(), -1);
        QCOMPARE(recent.entries().back().stored.work.content["number"].toInt(-2), 0);
    }

    void theListKeepsTheNewestOfEachModeAndNoTwins() {
        const QTemporaryDir folder;
        {
            RecentWork recent(folder.path());
            Work work{"build", QString("mine"), {{"number", -1}}};
            WorkInHand hand(recent, [&] { return work; });
            hand.setAside();
            work.mode = "check";
            for (int number = 0; number < 120; ++number) {
                work.content["number"] = number / 2;
                hand.setAside();
            }
            work.content["number"] = 60;
        }
        const RecentWork later(folder.path());
        QSet<int> numbers;
        for (const RecentWork::Entry& entry : later.entries()) {
            numbers.insert(entry.stored.work.content["number"].toInt());
            QCOMPARE(entry.isOffered, entry.stored.work.content["number"] == 60);
        }
        QCOMPARE(later.entries().size(), 52U);
        QVERIFY(numbers.contains(-1) && numbers.contains(10) && !numbers.contains(9));
    }
};

HANOI_SUITE(SavingTest, QCoreApplication)
#include "tst_saving.moc"
