#include "support/window_driver.h"

#include "support/sample_problems.h"
#include "text/numbers.h"

using namespace hanoi;

// Walks the screens in each language at each size, and reads them for text that cannot be read.
class ScreensTest : public QObject {
    Q_OBJECT

private slots:
    void everyTextCanBeRead_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const QSize size : {QSize(1024, 768), QSize(1920, 1080)}) {
            for (const QString language : {"en", "zh", "both"})
                QTest::addRow("%d-%s", size.width(), qPrintable(language)) << size << language;
        }
    }
    void everyTextCanBeRead() {
        QFETCH(QSize, size);
        QFETCH(QString, language);
        WindowDriver driver(size);
        driver.prefer("language", language);
        driver.prefer("reducedMotion", true);
        Session& session = driver.session();
        QStringList faults;
        const auto read = [&](QString name) {
            driver.workspace().notices()->dismiss();
            name.replace(QRegularExpression("[^a-z0-9]+"), "-");
            driver.photograph(name + '-' + QTest::currentDataTag());
            for (const QString& fault : driver.textFaults())
                faults.append(name + ": " + fault);
            for (const QString& fault : driver.touchFaults())
                faults.append(name + ": " + fault);
        };
        const auto readSheet = [&](const QStringList& buttons) {
            for (const QString& button : buttons)
                driver.click(button);
            read(buttons.last().toLower());
            driver.click("closeSheet");
        };

        for (const QString description :
             {"classic n=0", "classic n=5", "classic n=64", "double n=3", "double-ordered n=64",
              "multi-peg n=64 pegs=8", "multi-peg start=4/3,1/2/", "adjacent n=64",
              "cyclic start=4,1/3/2 goal=2/1/4,3", "rings n=9", "rings-paired n=64"}) {
            driver.enter("watch");
            session.setProblem(problemOf(description));
            session.replay().seek(shareOf(session.replay().cursor()->recursion()->moves(), 0.37));
            driver.prefer("codeForm", description.contains("64") ? "cpp" : "words");
            read("watch " + description);
            driver.enter("play");
            for (int move = 0; move < 6 && !session.game().isSolved(); ++move)
                session.game().play(
                    move % 3 == 2
                        ? session.problem().rules->legalMoves(session.game().position()).back()
                        : *session.game().plan()->nextMove());
            driver.type("???");
            read("play " + description);
        }

        session.setProblem(problemOf("rings-paired n=9"));
        driver.click("guideMode");
        read("matching");
        driver.click("lead");
        read("guide");
        driver.click("watchMode");
        readSheet({"stages"});
        for (const QString description : {"multi-peg n=64 pegs=5", "multi-peg n=6"}) {
            session.setProblem(problemOf(description));
            driver.click("compareMode");
            driver.click(driver.pointIn("raceTimeline", 0.9));
            read("compare " + description);
        }
        driver.click("watchMode");
        for (const QStringList& buttons : QList<QStringList>{{"gallery"},
                                                             {"gallery", "edit", "random0"},
                                                             {"size"},
                                                             {"goTo"},
                                                             {"speed"},
                                                             {"files"},
                                                             {"recent"},
                                                             {"options"},
                                                             {"options", "shortcuts"}})
            readSheet(buttons);
        session.setProblem(problemOf("classic n=2"));
        driver.click("playMode");
        driver.type("accbacbc");
        read("summary");
        for (const ModeKind& kind : declaredModes()) {
            session.setProblem(problemOf(kind.id == "guide" ? "rings" : "multi-peg"));
            driver.enter(kind.id);
            driver.key(Qt::Key_F1);
            read("keys " + kind.id);
            driver.click("closeSheet");
        }
        QVERIFY2(faults.isEmpty(), qPrintable('\n' + faults.mid(0, 30).join('\n')));
    }

    void presentingUsesLargerType() {
        WindowDriver driver({1920, 1080});
        driver.workspace().setPresenting(true);
        driver.window()->showNormal();
        driver.window()->resize(1920, 1080);
        QTRY_COMPARE(driver.window()->contentItem()->width(), 1920);
        for (const char* language : {"en", "zh", "both"}) {
            driver.prefer("language", language);
            for (const char* description :
                 {"classic n=5", "double-ordered n=3", "rings n=9", "multi-peg n=9"}) {
                driver.session().setProblem(problemOf(description));
                for (int event = 0; event < 12; ++event) {
                    driver.key(Qt::Key_I);
                    QVERIFY2(pixelSizeOf(*driver.item("narration")) >= 44,
                             qPrintable(driver.text("narration")));
                }
                QVERIFY(pixelSizeOf(*driver.item("treeLabel")) >= 28);
                driver.photograph(
                    QString("presenting-%1-%2").arg(QString(description).left(5), language));
                HANOI_VERIFY_TEXT(driver);
            }
        }
    }
};

QTEST_MAIN(ScreensTest)
#include "tst_screens.moc"
