#include "files/whole_file.h"
#include "models/modes/levels/levels_mode.h"
#include "support/agreement.h"
#include "support/screen_rows.h"
#include "support/signal_audit.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QDir>
#include <QJsonDocument>
#include <QLockFile>
#include <QTemporaryDir>

using namespace hanoi;

namespace {

// A pupil at the window, who has only the mouse.
class Pupil : public WindowDriver {
public:
    explicit Pupil(QSize size = {1024, 768}, Storage storage = {})
        : WindowDriver(size, std::move(storage)) {
        prefer("reducedMotion", true);
        click("levelsMode");
    }

    LevelsMode& levels() { return mode<LevelsMode>("levels"); }
    Challenge& challenge() { return *levels().challenge(); }

    void open(const QString& id) {
        if (find("pupil-Moon") != nullptr)
            click("pupil-Moon");
        if (find("allLevels") != nullptr)
            click("allLevels");
        const auto level = std::ranges::find(levelPath(), id, &Level::id);
        click(QString("level%1").arg(level - levelPath().begin() + 1));
    }

    QPoint onPeg(int peg) { return pointIn(QString("peg%1").arg(peg)) - QPoint(0, 120); }

    void make(Move move) {
        if (challenge().problem().board().hasPegs)
            drag(onPeg(move.from), onPeg(move.to));
        else if (move.paired)
            click("pair");
        else
            click(onRing(move.piece));
    }

    void make(const QString& moves) {
        for (const QString& word : moves.split(u' '))
            make(challenge().problem().board().moveIn(word.toStdString()));
    }

    // It works each answer out from the problem, and never asks the level.
    void solveRound() {
        const Problem problem = challenge().problem();
        const SolverPtr solver = problem.makeSolver();
        switch (challenge().level().kind) {
        case Level::Kind::Play:
            for (Position at = problem.start; solver->distance(at) > 0;) {
                const Move move = solver->bestMoves(at).front();
                make(move);
                problem.rules->make(at, move);
            }
            break;
        case Level::Kind::First: make(solver->bestMoves(problem.start).front()); break;
        case Level::Kind::Block: make("AB AC BC"); break;
        case Level::Kind::Wasted:
            QCOMPARE(wastedMoves(*solver).size(), 1);
            click(QString("answer%1").arg(wastedMoves(*solver).front()));
            click("confirm");
            break;
        case Level::Kind::Count: answer(QString::number((1 << problem.variant.size) - 1)); break;
        }
    }

    void solveLevel() {
        solveRound();
        while (find("nextRound") != nullptr) {
            click("nextRound");
            solveRound();
        }
    }

    void answer(const QString& words) {
        const auto& options = challenge().options()->rows();
        const auto option = std::ranges::find(options, words, &Challenge::Option::text);
        click(QString("answer%1").arg(option - options.begin()));
    }

private:
    QList<int> wastedMoves(const Solver& solver) {
        const auto& [problem, moves] = challenge().round();
        QList<int> wasted;
        Position at = problem.start;
        for (int index = 0; index < std::ssize(moves); ++index) {
            const Count before = solver.distance(at);
            at = *problem.rules->apply(at, moves[index]);
            if (solver.distance(at) >= before)
                wasted.append(index);
        }
        return at == problem.goal ? wasted : QList<int>();
    }
};

QByteArray sample() {
    return *readWhole(HANOI_TESTS "/modes/levels/version-1.json", 1);
}

struct DataFolder : QTemporaryDir {
    explicit DataFolder(const QByteArray& progress) {
        QVERIFY(writeWhole(file(), progress).isEmpty());
    }

    QString file() const { return filePath("levels.json"); }
    QByteArray bytes() const { return *readWhole(file(), 1); }
};

} // namespace

class LevelsModeTest : public QObject {
    Q_OBJECT

private slots:
    void everyHalfPlayedLevelOutlivesItsWindow() {
        const QTemporaryDir data;
        std::vector<Work> works;
        {
            Pupil pupil({1024, 768}, {.dataFolder = data.path()});
            pupil.click("pupil-Moon");
            for (int index = 0; index < std::ssize(levelPath()); ++index) {
                pupil.levels().openLevel(index);
                Challenge& challenge = pupil.challenge();
                if (challenge.level().rounds.size() > 1) {
                    pupil.click("hint");
                    pupil.solveRound();
                    pupil.click("nextRound");
                }
                if (!challenge.isQuestion())
                    challenge.game().play(*challenge.game().plan()->nextMove());
                QVERIFY(challenge.work() || challenge.isQuestion());
            }
            works = pupil.workspace().recentWork().inHand();
        }
        Pupil pupil({1024, 768}, {.dataFolder = data.path()});
        const std::vector<RecentWork::Entry> entries = pupil.workspace().recentWork().entries();
        QCOMPARE(entries.size(), works.size());
        for (const RecentWork::Entry& entry : entries) {
            pupil.workspace().recent()->reopen(entry.id);
            QCOMPARE(pupil.challenge().level().id, entry.stored.work.content["level"].toString());
            QCOMPARE(pupil.levels().player(), "Moon");
        }
        QVERIFY(std::ranges::is_permutation(pupil.workspace().recentWork().inHand(), works));
        for (const char* key : {"pupil", "level", "round", "slips", "game"}) {
            QJsonObject damaged = works.front().content;
            damaged[key] = -1;
            QVERIFY2(!pupil.levels().takeUp(damaged).isEmpty(), key);
        }
    }

    void thePathHasEveryPuzzleAndEveryKind() {
        QSet<const Puzzle*> puzzles;
        QSet<QString> ids;
        QSet<int> kinds;
        int pictures = 0;
        int halfPlayed = 0;
        for (const Level& level : levelPath()) {
            const Problem& first = level.rounds.front().problem;
            puzzles.insert(&first.puzzle());
            ids.insert(level.id);
            kinds.insert(static_cast<int>(level.kind));
            pictures += wholePlace(first.goal) ? 0 : 1;
            halfPlayed += wholePlace(first.start) ? 0 : 1;
            for (const Phrase& words : {level.title, level.rule, level.task})
                QVERIFY2(!words.second(Language::Both).isEmpty() &&
                             !words.brief(Language::Chinese).isEmpty(),
                         qPrintable(level.id));
            QVERIFY(level.kind != Level::Kind::Play || !level.idea.isEmpty());
        }
        QCOMPARE(puzzles.size(), std::ssize(catalogue()));
        QCOMPARE(ids.size(), std::ssize(levelPath()));
        QCOMPARE(kinds.size(), 5);
        QVERIFY(pictures > 0 && halfPlayed > 0);
    }

    void everyLevelIsWonForThreeStarsByMouse_data() { addScreenRows(); }
    void everyLevelIsWonForThreeStarsByMouse() {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        const DataFolder folder(sample());
        Pupil pupil(size, {.dataFolder = folder.path()});
        pupil.prefer("language", language);
        const bool presenting = size.width() == 1920;
        if (presenting)
            pupil.present();
        QStringList faults;
        SignalAudit audit;
        const auto read = [&](const QString& name) {
            pupil.photograph("levels-" + name + '-' + QTest::currentDataTag());
            for (const QString& fault :
                 pupil.textFaults() + pupil.touchFaults() +
                     (presenting ? pupil.backRowFaults() : QStringList()) +
                     (language == "both" ? pupil.oneLanguageFaults() : QStringList()) +
                     QStringList{disagreement(pupil), audit.faultUnder(pupil.workspace())}) {
                // A pupil's own name is in one language.
                if (!fault.isEmpty() && !fault.endsWith("王小明"))
                    faults.append(name + ": " + fault);
            }
        };
        read("names");
        pupil.click("pupil-Fish");
        pupil.click("suggestedLevel");
        for (const Level& level : levelPath()) {
            QCOMPARE(pupil.challenge().level().id, level.id);
            read(level.id);
            const QSizeF board = pupil.item("board")->size();
            QVERIFY(2 * board.width() * board.height() > size.width() * size.height());
            for (pupil.solveRound(); pupil.find("nextRound") != nullptr; pupil.solveRound()) {
                read(level.id + "-round");
                pupil.click("nextRound");
            }
            read(level.id + "-won");
            QVERIFY2(pupil.challenge().stars() == 3, qPrintable(level.id));
            QCOMPARE(pupil.item("board")->size(), board);
            if (level.id == "block") {
                pupil.click("allLevels");
                read("path");
                pupil.click("suggestedLevel");
            } else {
                pupil.click("nextLevel");
            }
        }
        for (const QString& fault : faults)
            qInfo().noquote() << fault;
        QVERIFY(faults.isEmpty());
        LevelProgress kept(folder.path(), true);
        QVERIFY(kept.read().isEmpty());
        for (const Level& level : levelPath())
            QCOMPARE(kept.starsOf("Fish", level.id), 3);
    }

    void aDetourAndAHintEachCostAStar() {
        Pupil pupil;
        pupil.prefer("explainDetours", "at-the-end");
        pupil.open("two-discs");
        pupil.make("AC");
        QVERIFY(pupil.challenge().board()->scene().needed);
        pupil.photograph("levels-detour");
        pupil.click("detour");
        QCOMPARE(pupil.text("counter"), "Moves: 0");
        pupil.make("AC CB AC BC");
        QCOMPARE(pupil.challenge().stars(), 2);
        pupil.click("tryAgain");
        pupil.click("hint");
        pupil.make("AC CB AC BC");
        QCOMPARE(pupil.challenge().stars(), 1);
        pupil.photograph("levels-one-star");
        pupil.click("allLevels");
        QCOMPARE(pupil.text("tally"), "2 / 60");
        QCOMPARE(pupil.levels().suggested(), 2);
    }

    void theSmallTowerIsCarriedAsOneBlock() {
        Pupil pupil;
        pupil.open("block");
        const auto place = [&](int disc) {
            return pupil.item(QString("disc%1").arg(disc))->position();
        };
        const std::array before{place(1), place(2), place(3)};
        pupil.click(pupil.onPeg(0));
        pupil.photograph("levels-block-held");
        QVERIFY(place(1).y() < before[0].y());
        QVERIFY((place(1) - before[0] - place(2) + before[1]).manhattanLength() <= 1);
        QCOMPARE(place(3), before[2]);
        pupil.click(pupil.onPeg(1));
        QCOMPARE(pupil.text("counter"), "Moves: 3");
        pupil.make("AB");
        QCOMPARE(pupil.text("narration"), "The big disc cannot go on top of the small tower.");
        pupil.make("AC BA AC");
        QCOMPARE(pupil.text("working"), "3 + 1 + 3 + 3 = 10");
        pupil.click("nextRound");
        pupil.solveRound();
        QCOMPARE(pupil.challenge().stars(), 2);
    }

    void aWrongAnswerIsExplainedAndCostsAStar() {
        Pupil pupil;
        pupil.open("first-move");
        pupil.answer("A→B");
        QCOMPARE(pupil.challenge().tone(), Tone::Warning);
        pupil.click("detour");
        pupil.click("hint");
        QCOMPARE(pupil.text("narration"), "Disc 3 must go to C. Where must disc 2 wait?");
        pupil.solveLevel();
        QCOMPARE(pupil.challenge().stars(), 1);

        pupil.open("wasted");
        pupil.click("answer2");
        pupil.click("confirm");
        QCOMPARE(pupil.text("narration"),
                 "That one helped: before it there were 2 to go, and after it only 1.");
        pupil.photograph("levels-wrong-answer");
        QCOMPARE(pupil.keyboardFaults(), QStringList());
        pupil.solveLevel();
        QCOMPARE(pupil.challenge().stars(), 2);

        pupil.open("count");
        pupil.answer("30");
        QCOMPARE(pupil.text("narration"),
                 "30 is too few. The small tower alone takes 15 each time. What else moves?");
        pupil.solveLevel();
        QCOMPARE(pupil.challenge().stars(), 2);
        QCOMPARE(pupil.text("counter"), "Moves: 63");
    }

    void eachPupilFindsHerOwnGameAgain() {
        Pupil pupil;
        QCOMPARE(pupil.keyboardFaults(), QStringList());
        pupil.open("three-discs");
        pupil.make("AC AB");
        pupil.click("watchMode");
        pupil.click("levelsMode");
        QCOMPARE(pupil.text("counter"), "Moves: 2");
        const auto becomes = [&](const QString& name) {
            pupil.click("allLevels");
            pupil.click("changePlayer");
            pupil.click("newName");
            pupil.type(name);
            pupil.click("useName");
        };
        becomes("<b>ann");
        QCOMPARE(pupil.levels().player(), "<b>ann");
        QCOMPARE(pupil.keyboardFaults(), QStringList());
        pupil.open("three-discs");
        QCOMPARE(pupil.text("counter"), "Moves: 0");
        becomes(" moon ");
        pupil.click("suggestedLevel");
        QCOMPARE(pupil.text("counter"), "Moves: 2");
    }

    void theFirstScreenLeadsHere() {
        Pupil pupil;
        pupil.click("lessonsMode");
        pupil.click("visit-levels");
        QCOMPARE(pupil.modeId(), "levels");
    }

    void twoWindowsMergeAndKeepWhatTheyDoNotKnow() {
        const DataFolder folder(
            sample()
                .replace(R"("version")", R"("school": "east", "version")")
                .replace(R"("gold": {)", R"("new": {"stars": 2}, "gold": {"time": 7,)")
                .replace(R"("Moon": {)", R"("Moon": {"class": 4,)"));
        LevelProgress one(folder.path(), false);
        LevelProgress other(folder.path(), false);
        QVERIFY(one.read().isEmpty() && other.read().isEmpty());
        QCOMPARE(one.starsOf("王小明", "gold"), 1);
        QVERIFY(one.award("王小明", "gold", 3).isEmpty());
        QVERIFY(other.award("王小明", "gold", 2).isEmpty());
        QVERIFY(other.award("Ann", "silver", 1).isEmpty());
        const QJsonDocument file = QJsonDocument::fromJson(folder.bytes());
        const QJsonValue played = file["players"]["王小明"]["levels"];
        QCOMPARE(played["gold"].toObject(), QJsonObject({{"stars", 3}, {"time", 7}}));
        QCOMPARE(played["new"]["stars"].toInt(), 2);
        QCOMPARE(file["players"]["Ann"]["levels"]["silver"]["stars"].toInt(), 1);
        QCOMPARE(file["players"]["Moon"]["class"].toInt(), 4);
        QCOMPARE(file["school"].toString(), "east");
    }

    void starsThatCouldNotBeWrittenGoWithTheNext() {
        const DataFolder folder(sample());
        LevelProgress progress(folder.path(), false);
        QLockFile lock(folder.file() + ".lock");
        QVERIFY(lock.lock());
        QVERIFY(!progress.award("Ann", "gold", 2).isEmpty());
        QCOMPARE(folder.bytes(), sample());
        lock.unlock();
        QVERIFY(progress.award("Ann", "silver", 1).isEmpty());
        LevelProgress later(folder.path(), false);
        QVERIFY(later.read().isEmpty());
        QCOMPARE(later.starsOf("Ann", "gold"), 2);
    }

    void aFileIsLeftAlone_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("notice");
        QTest::newRow("for a screenshot") << sample() << "";
        QTest::newRow("cut short") << sample().left(90) << "damaged";
        QTest::newRow("four stars") << sample().replace(": 2", ": 4") << "damaged";
        QTest::newRow("later") << sample().replace(R"("version": 1)", R"("version": 2)") << "newer";
    }
    void aFileIsLeftAlone() {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, notice);
        const DataFolder folder(bytes);
        Pupil pupil({1024, 768}, {.dataFolder = folder.path(), .readOnly = notice.isEmpty()});
        const QString told = pupil.workspace().notices()->text();
        QVERIFY2(told.contains(notice) && told.isEmpty() == notice.isEmpty(), qPrintable(told));
        pupil.open("one-ring");
        pupil.solveLevel();
        pupil.click("allLevels");
        QCOMPARE(pupil.text("tally"), notice.isEmpty() ? "8 / 60" : "3 / 60");
        QCOMPARE(folder.bytes(), bytes);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"levels.json"});
    }
};

HANOI_SUITE(LevelsModeTest, QGuiApplication)
#include "tst_levels_mode.moc"
