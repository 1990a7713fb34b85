#include "models/board/ring_item.h"
#include "models/board/tower_view.h"
#include "models/compare/comparison.h"
#include "models/rings/guide_model.h"
#include "models/setup/editor_model.h"
#include "models/setup/setup_model.h"
#include "models/workspace.h"

#include "support/sample_problems.h"

#include <QAbstractItemModelTester>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <list>

using namespace hanoi;

namespace {

// Knows a model only through its signals, as a view does, so a missing one leaves it out of date.
class Mirror : public QObject {
public:
    explicit Mirror(QAbstractItemModel* model) : model_(model), tester_(model) {
        for (int row = 0; row < model->rowCount(); ++row)
            rows_.append(read(row));
        connect(model, &QAbstractItemModel::rowsInserted, this, [this](auto, int first, int last) {
            for (int row = first; row <= last; ++row)
                rows_.insert(row, read(row));
        });
        connect(model, &QAbstractItemModel::rowsRemoved, this,
                [this](auto, int first, int last) { rows_.remove(first, last - first + 1); });
        connect(model, &QAbstractItemModel::dataChanged, this,
                [this](const QModelIndex& first, const QModelIndex& last, const QList<int>& roles) {
                    for (int row = first.row(); row <= last.row(); ++row) {
                        for (const int role : roles.isEmpty() ? model_->roleNames().keys() : roles)
                            rows_[row][role] = model_->index(row, 0).data(role);
                    }
                });
        connect(model, &QAbstractItemModel::modelReset, this,
                [] { QFAIL("A reset ends animations"); });
    }

    bool isCurrent() const {
        for (int row = 0; row < rows_.size(); ++row) {
            if (rows_[row] != read(row))
                return false;
        }
        return rows_.size() == model_->rowCount();
    }
    QString name() const { return model_->roleNames().values().join(' '); }

private:
    QMap<int, QVariant> read(int row) const {
        QMap<int, QVariant> values;
        for (const int role : model_->roleNames().keys())
            values[role] = model_->index(row, 0).data(role);
        return values;
    }

    QAbstractItemModel* model_;
    QAbstractItemModelTester tester_;
    QList<QMap<int, QVariant>> rows_;
};

void writeFile(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

} // namespace

class ModelsTest : public QObject {
    Q_OBJECT

private slots:
    void everyModelAnnouncesEveryChange() {
        Workspace workspace;
        Desk& desk = *workspace.desk();
        Session& session = workspace.session();
        Comparison& comparison = *workspace.comparison();
        TowerView towers;
        towers.setArea({900, 400});
        towers.setBoard(desk.board());
        RingItem rings;
        rings.setSize({900, 400});
        rings.setBoard(desk.board());
        desk.tree()->setProperty("area", QSizeF(900, 480));
        std::list<Mirror> mirrors;
        for (PlotModel* plot :
             {desk.play()->plot(), comparison.splitPlot(), comparison.growthPlot()}) {
            plot->setProperty("area", QSizeF(600, 200));
            mirrors.emplace_back(plot->curves());
            mirrors.emplace_back(plot->ticks());
        }
        for (QAbstractItemModel* model : QList<QAbstractItemModel*>{
                 towers.discs(), towers.pegs(), rings.rings(), desk.tree()->nodes(),
                 desk.code()->lines(), desk.stack()->frames(), desk.gray()->forms(),
                 desk.watch()->stages(), desk.play()->moves(), workspace.setup()->gallery(),
                 workspace.setup()->methods(), comparison.splits(), workspace.guide()->coming()})
            mirrors.emplace_back(model);

        const QList<std::function<void()>> actions{
            [&] { workspace.setPage(Workspace::Watch); },
            [&] { desk.watch()->step(WatchControl::In, true); },
            [&] { desk.watch()->scrub(0.6); },
            [&] { workspace.preferences()->nextLanguage(); },
            [&] { workspace.setPage(Workspace::Play); },
            [&] { session.game().play(*session.game().plan()->nextMove()); },
            [&] { session.game().play(*session.game().plan()->nextMove()); },
            [&] { desk.play()->hint(); },
            [&] { desk.play()->undo(); },
            [&] {
                workspace.preferences()->setProperty("circledPegs",
                                                     !workspace.preferences()->circledPegs);
            },
            [&] { workspace.setPage(Workspace::Compare); },
            [&] { comparison.raceSplit(2); },
            [&] { workspace.setPage(Workspace::Guide); },
            [&] { workspace.setup()->grow(1); },
        };
        for (int puzzle = 0; puzzle < std::ssize(catalogue()); ++puzzle) {
            workspace.setup()->choosePuzzle(puzzle);
            for (const auto& action : actions) {
                action();
                for (const Mirror& mirror : mirrors)
                    QVERIFY2(mirror.isCurrent(), qPrintable(mirror.name()));
            }
        }
        workspace.guide()->lead();
        QCOMPARE(workspace.guide()->coming()->rowCount(), 5);
        QVERIFY(mirrors.back().isCurrent());
    }

    void eachDiscKeepsItsRow() {
        Workspace workspace;
        TowerView towers;
        towers.setArea({900, 400});
        towers.setBoard(workspace.desk()->board());
        workspace.session().replay().seek(1);
        const QSignalSpy changed(towers.discs(), &QAbstractItemModel::dataChanged);
        const QSignalSpy removed(towers.discs(), &QAbstractItemModel::rowsRemoved);
        workspace.session().replay().seek(2);
        QCOMPARE(changed.size(), 2);
        QCOMPARE(changed[1][0].toModelIndex().row(), 1);
        QCOMPARE(removed.size(), 0);
    }

    void aNewSceneMayResizeItsViewFirst() {
        for (const char* next : {"rings n=2", "classic n=2"}) {
            const Preferences preferences;
            Board board(preferences);
            TowerView view;
            const auto show = [&](const char* description) {
                const Problem problem = problemOf(description);
                Scene scene = Scene::of(problem, problem.start);
                scene.grip = Grip::ByRules;
                board.show(scene);
            };
            show("classic start=9/8,7,6,5,4,3,2,1/");
            connect(&board, &Board::shown, &view, [&] { view.setArea({500, 300}); });
            view.setBoard(&board);
            view.setArea({600, 400});
            view.tapPeg(0);
            show(next);
            QVERIFY(!view.putBack());
            QVERIFY(board.isRings() || view.discs()->rowCount() == 2);
        }
    }

    void randomPositionsAreLegalAndVary() {
        Workspace workspace;
        EditorModel& editor = *workspace.editor();
        for (const Puzzle& puzzle : catalogue()) {
            workspace.session().setProblem(problemOf(QString::fromUtf8(puzzle.id) + " n=4"));
            editor.begin();
            QSet<QString> starts;
            for (int round = 0; round < 30; ++round) {
                editor.randomise(EditorModel::Start);
                editor.randomise(EditorModel::Goal);
                QVERIFY(resolve({.puzzle = std::string(puzzle.id),
                                 .start = editor.startText().toStdString(),
                                 .goal = editor.goalText().toStdString()}));
                starts.insert(editor.startText());
            }
            QVERIFY(starts.size() > 4);
        }
    }

    void theEditorNamesTheLimitOfATable() {
        Workspace workspace;
        workspace.preferences()->overrideLanguage(Language::English);
        workspace.session().setProblem(problemOf("multi-peg n=11 pegs=5"));
        EditorModel& editor = *workspace.editor();
        editor.begin();
        editor.setText(EditorModel::Start, "11,10,9,8,7,6,5,4,3,2/1///");
        QVERIFY(editor.objection().contains("10 discs on 5 pegs"));
        QVERIFY(!editor.apply());
        QVERIFY(workspace.session().problem().isWhole());
    }

    void choicesAreRememberedAndAFlagIsNot() {
        const QTemporaryDir folder;
        Workspace first({folder.path()});
        Workspace second({folder.path()});
        first.preferences()->setProperty("language", "both");
        second.preferences()->overrideLanguage(Language::Chinese);
        second.preferences()->setProperty("speed", 4);
        Workspace({folder.path(), {}, true}).preferences()->setProperty("showTree", false);
        Workspace later({folder.path()});
        QCOMPARE(later.preferences()->language(), Language::Both);
        QCOMPARE(later.preferences()->speed, 4);
        QVERIFY(later.preferences()->showTree);
    }

    void settingsEditedByHandAreReadAndNonsenseIsPassedOver() {
        const QTemporaryDir folder;
        writeFile(
            folder.filePath("settings.ini"),
            "\xEF\xBB\xBF[General]\r\ntheme = Dark\r\nshowCode=FALSE\r\nspeed=0\r\nshowTree=maybe\r\nfuture=1\r\n"
            "CODEFORM=ｃｐｐ # for the lab\r\nlanguage=both.\r\n");
        Workspace workspace({folder.path()});
        const Preferences& preferences = *workspace.preferences();
        QCOMPARE(preferences.theme, "dark");
        QVERIFY(!preferences.showCode);
        QCOMPARE(preferences.speed, 1);
        QVERIFY(preferences.showTree);
        QCOMPARE(preferences.codeForm, "cpp");
        QCOMPARE(preferences.language(), Language::Both);
    }

    void saysWhenChoicesCannotBeSaved() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), "in the folder's place");
        Workspace workspace({folder.filePath("file/settings")});
        workspace.preferences()->setProperty("showTree", false);
        QVERIFY(workspace.notice().contains("settings.ini"));
        QVERIFY(!workspace.preferences()->showTree);
    }
};

QTEST_MAIN(ModelsTest)
#include "tst_models.moc"
