#include "core/request.h"
#include "lesson/loader.h"
#include "models/modes/lessons/lessons_mode.h"
#include "models/modes/program/program_mode.h"
#include "monkey/work_ledger.h"
#include "support/agreement.h"
#include "support/signal_audit.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace hanoi;

namespace {

int setting(const char* name, int otherwise) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : otherwise;
}

// Does one random thing to the window at a time, and says what it was.
class Monkey {
public:
    Monkey(WindowDriver& driver, int seed) : driver_(driver), random_(seed) {}

    QString act() {
        const int roll = below(100);
        if (roll < 30)
            return pressButton();
        if (roll < 45)
            return tap();
        if (roll < 60)
            return drag();
        if (roll < 84)
            return pressKey();
        if (roll < 88)
            return goodMove();
        if (roll < 90)
            return resize();
        if (roll < 92) {
            driver_.workspace().choices()->nextLanguage();
            return "language";
        }
        if (roll < 94)
            return changePuzzle();
        if (roll < 99) {
            driver_.key(Qt::Key_Escape);
            return changeMode();
        }
        QTest::qWait(40);
        return "wait";
    }

    // The same kinds of thing, but it keeps to the editor, and it writes.
    QString edit() {
        auto& lessons = driver_.mode<LessonsMode>("lessons");
        const int roll = below(100);
        if (!lessons.isEditing() || driver_.modeId() != "lessons" || roll < 2) {
            for (int sheet = 0; sheet < 3; ++sheet)
                driver_.key(Qt::Key_Escape);
            const ShelfModel::Synopses all = lessons.shelf()->all();
            const QString name = all[below(std::ssize(all))].name;
            lessons.edit(name, 1 + below(20));
            return "edit " + name;
        }
        if (roll < 62)
            return pressButton(true);
        if (roll < 66)
            return tap();
        if (roll < 74)
            return drag();
        if (roll < 80)
            return pressKey();
        if (roll < 96)
            return write();
        if (roll < 98)
            return resize();
        driver_.workspace().choices()->nextLanguage();
        return "language";
    }

    // It would let the monkey loose on this machine's files.
    void leaveFileDialog() {
        if (const QQuickItem* name = driver_.find("fileName")) {
            const QQuickItem* popup = name;
            while (!popup->inherits("QQuickPopupItem"))
                popup = popup->parentItem();
            QMetaObject::invokeMethod(popup->parent(), "close");
        }
    }

private:
    int below(qsizetype bound) { return random_.bounded(static_cast<int>(bound)); }

    QPoint somewhere() {
        QQuickItem* board = below(2) == 0 ? driver_.find("board") : nullptr;
        const QQuickItem* area = board != nullptr ? board : driver_.window()->contentItem();
        const QPoint at = area->mapToScene({area->width() * random_.generateDouble(),
                                            area->height() * random_.generateDouble()})
                              .toPoint();
        return inWindow(at);
    }

    QPoint inWindow(QPoint at) const {
        return {std::clamp(at.x(), 1, driver_.window()->width() - 1),
                std::clamp(at.y(), 1, driver_.window()->height() - 1)};
    }

    QString write() {
        static const QStringList words{"a",
                                       "{classic(3)}",
                                       "x^(2)",
                                       "<b>}",
                                       "汉诺塔\n😀",
                                       QString(90, u'w'),
                                       QString(9000, u'w')};
        const int choice = below(words.size() + 4);
        if (choice > words.size()) {
            driver_.key(std::array{Qt::Key_Z, Qt::Key_Y, Qt::Key_A}[choice % 3],
                        Qt::ControlModifier);
            return QString("key with Ctrl %1").arg(choice % 3);
        }
        QImage picture(64, 48, QImage::Format_RGB32);
        picture.fill(random_.generate());
        choice < words.size() ? QGuiApplication::clipboard()->setText(words[choice])
                              : QGuiApplication::clipboard()->setImage(picture);
        driver_.key(Qt::Key_V, Qt::ControlModifier);
        return QString("paste %1").arg(choice);
    }

    QString pressButton(bool inFront = false) {
        QList<QQuickItem*> buttons =
            inFront ? driver_.frontItems() : visibleItems(driver_.window()->contentItem());
        buttons.removeIf([](QQuickItem* item) {
            return !item->inherits("QQuickAbstractButton") || !item->isEnabled();
        });
        if (buttons.isEmpty())
            return tap();
        const QQuickItem* button = buttons[below(buttons.size())];
        QString name = "button " + button->objectName() + ' ' + button->property("text").toString();
        const QPoint at = inWindow(button->mapToScene(button->boundingRect().center()).toPoint());
        below(3) == 0 ? driver_.touch(at) : driver_.click(at);
        return name;
    }

    QString tap() {
        const QPoint at = somewhere();
        below(2) == 0 ? driver_.touch(at)
                      : driver_.click(at, below(5) == 0 ? Qt::RightButton : Qt::LeftButton);
        return QString("tap %1,%2").arg(at.x()).arg(at.y());
    }

    QString drag() {
        const QPoint from = somewhere();
        const QPoint to = somewhere();
        QString interruption;
        if (below(2) == 0) {
            driver_.touch(from, to);
        } else {
            QTest::mousePress(driver_.window(), Qt::LeftButton, {}, from);
            QTest::mouseMove(driver_.window(), (from + to) / 2);
            if (below(3) == 0)
                interruption = below(4) == 0 ? changePuzzle() : pressKey();
            QTest::mouseMove(driver_.window(), inWindow(to));
            QTest::mouseRelease(driver_.window(), Qt::LeftButton, {}, inWindow(to));
        }
        return QString("drag %1,%2 to %3,%4 ").arg(from.x()).arg(from.y()).arg(to.x()).arg(to.y()) +
               interruption;
    }

    QString pressKey() {
        static const QList<Qt::Key> keys{Qt::Key_Right,  Qt::Key_Right,     Qt::Key_PageDown,
                                         Qt::Key_Left,   Qt::Key_Space,     Qt::Key_Home,
                                         Qt::Key_End,    Qt::Key_Escape,    Qt::Key_Tab,
                                         Qt::Key_Return, Qt::Key_Backspace, Qt::Key_F5};
        static const QString letters = "abcabcd1230123456789miouMIOUpgz?qwey";
        if (below(2) == 0) {
            const QString letter = letters[below(letters.size())];
            driver_.type(letter);
            return "type " + letter;
        }
        const Qt::Key key = keys[below(keys.size())];
        driver_.key(key);
        return "key " + QKeySequence(key).toString();
    }

    QString goodMove() {
        for (const QQuickItem* pane : itemsWith(driver_.window()->contentItem(), "hasTimeline")) {
            Desk& desk = *pane->property("desk").value<Desk*>();
            if (desk.isPlay() && desk.board()->takesInput() && desk.game()->plan())
                desk.board()->ask(*desk.game()->plan()->nextMove());
        }
        return "good move";
    }

    QString resize() {
        const QSize size(800 + below(1200), 600 + below(600));
        driver_.window()->resize(size);
        return QString("resize %1x%2").arg(size.width()).arg(size.height());
    }

    // The modes are taken in turn, so that none is left out by chance.
    QString changeMode() {
        static const std::vector<ModeKind> kinds = declaredModes();
        const ModeKind& kind = kinds[++visits_ % kinds.size()];
        while (kind.suits != nullptr && !kind.suits(driver_.session().problem().puzzle()))
            changePuzzle();
        driver_.enter(kind.id);
        if (kind.id == "check" && below(4) == 0) {
            driver_.workspace().open(HANOI_TESTS "/saving/formats");
        } else if (driver_.find("listEditor") != nullptr) {
            driver_.type("ab");
            return "type ab in mode check";
        } else if (kind.id == "program") {
            return writeProgram();
        }
        return "mode " + kind.id;
    }

    // Whatever the monkey types into these is letters and digits, which can do no harm.
    QString writeProgram() {
        static const QStringList samples{"prompt.py", "fixed-size-second-rotated.py",
                                         "prompt-no-base-case.py", "size-left-as-text.py"};
        QFile sample(HANOI_TESTS "/program/samples/" + samples[below(samples.size())] + ".txt");
        if (!sample.open(QIODevice::ReadOnly))
            qFatal("A sample is missing");
        ProgramMode& mode = driver_.mode<ProgramMode>("program");
        mode.source()->replace(QString::fromUtf8(sample.readAll()), program::Dialect::Python);
        if (below(3) > 0)
            mode.agreeAndRun();
        return QTest::qWaitFor([&] { return !mode.isRunning(); }, 60'000)
                   ? "program " + sample.fileName()
                   : "a run that hangs";
    }

    QString changePuzzle() {
        static const QList<int> sizes{0, 1, 2, 2, 3, 3, 3, 4, 4, 5, 7, 13, 64};
        const Puzzle& puzzle = catalogue()[below(std::ssize(catalogue()))];
        const int size = sizes[below(sizes.size())];
        driver_.session().setProblem(
            *resolve({.puzzle = std::string(puzzle.id), .size = std::to_string(size)}));
        return QString::fromUtf8(puzzle.id) + QString(" n=%1").arg(size);
    }

    WindowDriver& driver_;
    QRandomGenerator random_;
    std::size_t visits_ = 0;
};

} // namespace

// HANOI_MONKEY_EVENTS and HANOI_MONKEY_SEED choose a longer or another run.
class MonkeyTest : public QObject {
    Q_OBJECT

public:
    // Qt Test would stop a long run after five minutes.
    static void initMain() { qputenv("QTEST_FUNCTION_TIMEOUT", "86400000"); }

private slots:
    void theScreenIsTrueAndNoWorkVanishesWhateverIsDone() {
        const QTemporaryDir folder;
        WindowDriver driver({1024, 768}, {folder.path(), folder.path()});
        Monkey monkey(driver, setting("HANOI_MONKEY_SEED", 1));
        QStringList latest;
        SignalAudit audit;
        WorkLedger ledger;
        QHash<QString, int> compared;
        constexpr int kMostFaults = 20;
        int faults = 0;
        const int events = setting("HANOI_MONKEY_EVENTS", isThorough() ? 2000 : 700);
        for (int event = 1; event <= events; ++event) {
            const QString act = monkey.act();
            latest.append(QString("%1: %2").arg(event).arg(act));
            latest = latest.mid(std::max<qsizetype>(0, latest.size() - 8));
            driver.settle();
            monkey.leaveFileDialog();
            const bool typing =
                act.startsWith("type") || act.startsWith("key") || act.startsWith("drag");
            const QString fault = disagreement(driver) + audit.faultUnder(driver.workspace()) +
                                  ledger.lossIn(driver.workspace().recentWork(), typing);
            // A long run goes on, to find the next fault too.
            if (!fault.isEmpty() || (QTest::currentTestFailed() && faults == 0)) {
                QTest::qFail(qPrintable(fault + " after\n" + latest.join('\n')), __FILE__,
                             __LINE__);
                QVERIFY(++faults < kMostFaults);
            }
            ++compared[driver.modeId()];
        }
        for (const ModeKind& kind : declaredModes())
            QVERIFY2(compared[kind.id] > events / 100, qPrintable("It hardly saw " + kind.id));
        QCOMPARE(ledger.modes(),
                 QSet<QString>({"play", "duel", "guide", "build", "program", "check", "levels"}));
    }

    void theEditorShowsItsDraftAndSavesItWhateverIsDone() {
        const QTemporaryDir folder;
        WindowDriver driver({1024, 768}, {folder.path(), folder.path()});
        Monkey monkey(driver, setting("HANOI_MONKEY_SEED", 1));
        auto& lessons = driver.mode<LessonsMode>("lessons");
        const auto isOnDisk = [&] {
            return std::ranges::any_of(
                QDir(folder.filePath("my-lessons")).entryInfoList({"*.lesson"}),
                [&](const QFileInfo& file) {
                    const auto saved = lesson::Draft::load(file.filePath());
                    return saved && saved->content() == lessons.editor()->draft().content();
                });
        };
        QSignalSpy changes(lessons.editor(), &LessonEditor::draftChanged);
        QStringList latest;
        SignalAudit audit;
        const int events = setting("HANOI_MONKEY_EVENTS", isThorough() ? 800 : 250);
        for (int event = 1; event <= events; ++event) {
            latest.append(QString("%1: %2").arg(event).arg(monkey.edit()));
            latest = latest.mid(std::max<qsizetype>(0, latest.size() - 8));
            driver.settle();
            monkey.leaveFileDialog();
            const QString fault = disagreement(driver) + audit.faultUnder(driver.workspace());
            QVERIFY2(fault.isEmpty() && !QTest::currentTestFailed(),
                     qPrintable(fault + " after\n" + latest.join('\n')));
            if (event % 10 == 0 && lessons.isEditing() && lessons.editor()->draft().canUndo())
                QTRY_VERIFY2_WITH_TIMEOUT(isOnDisk(), qPrintable(latest.join('\n')), 30'000);
        }
        QVERIFY2(changes.size() > events / 20, "It hardly changed a lesson.");
    }
};

HANOI_SUITE(MonkeyTest, QGuiApplication)
#include "tst_monkey.moc"
