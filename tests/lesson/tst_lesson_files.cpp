#include "files/whole_file.h"
#include "lesson/figures.h"
#include "lesson/loader.h"
#include "lesson/places.h"
#include "support/plain.h"
#include "support/suite.h"
#include "text/scripts.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStringEncoder>
#include <QTemporaryDir>

using namespace hanoi;
using namespace hanoi::lesson;

namespace {

QByteArray versionOne() {
    return *readWhole(HANOI_TESTS "/lesson/version-1.json", 1);
}

QByteArray versionTwo() {
    return contents(HANOI_TESTS "/lesson/version-2.json");
}

QStringList sitesOf(const std::vector<lesson::Fault>& faults) {
    QStringList sites;
    for (const lesson::Fault& fault : faults)
        sites.append(QString("%1 %2").arg(fault.site.page).arg(fault.site.field));
    return sites;
}

// Texts that lack a language, or whose Chinese has no Chinese in it.
QStringList untranslated(const QJsonValue& value, const QString& key = {}) {
    static const QRegularExpression han("\\p{Han}");
    static const QRegularExpression prose("[a-z]{3,} [a-z]{2,}");
    const QJsonObject object = value.toObject();
    if (object.contains("en") || object.contains("zh")) {
        const bool whole =
            !object["en"].toString().isEmpty() &&
            (object["zh"].toString().contains(han) || object["zh"].toString().contains("roughly"));
        return whole || !object["en"].toString().contains(prose)
                   ? QStringList()
                   : QStringList{key + ": " + object["en"].toString()};
    }
    QStringList found;
    // A program is the same in both, and so may a few of its words be.
    if (object["code"].toBool())
        return found;
    if (value.toString().contains(prose) && value.toString().count(u' ') > 1)
        found.append(key + ": " + value.toString());
    for (const auto& item : value.toArray())
        found += untranslated(item, key);
    for (const QString& name : object.keys())
        found += untranslated(object[name], name);
    return found;
}

} // namespace

class TestLessonFiles : public QObject {
    Q_OBJECT

private slots:
    void fillsInFigures_data() {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("expected");
        const QList<std::pair<const char*, const char*>> cases{
            {"{1+2*3} {(1+2)*3} {7/2} {7%4} {2^3^2} {-2^2} {10-3-2} {010}", "7 9 3 3 512 -4 5 10"},
            {"{classic(64)}", "18,446,744,073,709,551,615"},
            {"{classic(64)/(365*24*60*60)}", "584,942,417,355"},
            {"{silver(5)} {gold(5)} {rings(9)} {paired(9)} {adjacent(3)} {cyclic(4)}",
             "62 123 341 256 26 59"},
            {"{pegs(6,4)} {aside(6)} {split(6,4,1)} {pegs(64,5)}", "17 21 33 1535"},
            {"{gray(9):reversed} {gray(9):binary} {gray(0):reversed} {ring(12)} {disc(12)}",
             "1011 1101 0 3 3"},
            {"{stagering(9,8)} {stagemove(9,9)}", "9 214"},
            {"{ ２ × （３＋４） } {{x}} {10^59/10^58}", "14 {x} 10"}};
        for (const auto& [source, expected] : cases)
            QTest::newRow(source) << QString(source) << QString(expected);
    }

    void fillsInFigures() {
        QFETCH(QString, source);
        QFETCH(QString, expected);
        const auto filled = Figures().fill(source);
        QCOMPARE(filled ? english(*filled) : QString(), expected);
    }

    void refusesBadExpressions() {
        const QList<std::pair<QString, QString>> cases{
            {"{9^9^9^9}", "exponent"},
            {"{99^200}", "60 digits"},
            {"{2^-1}", "exponent"},
            {"{1/0}", "zero"},
            {"{1%(2-2)}", "zero"},
            {"{classic(65)}", "from 0 to 64"},
            {"{pegs(3)}", "takes 2 arguments"},
            {"{split(3,4,3)}", "no value"},
            {"{system(1)}", "no function"},
            {"{1+}", "too soon"},
            {"{}", "too soon"},
            {"{1 2}", "from \"2\" on"},
            {"{1", "never closed"},
            {"{2^64:binary}", "form"},
            {"{1:hex}", "form"},
            {'{' + QString(300, u'(') + '}', "longer than"},
            {QString("{ring(1)}").repeated(1001), "at most 1000 times"},
            {QString("{1}").repeated(5001), "at most 5000"}};
        for (const auto& [source, cause] : cases) {
            const auto filled = Figures().fill(source);
            QVERIFY2(!filled, qPrintable(source));
            const QString said = english(filled.error().cause);
            QVERIFY2(said.contains(cause), qPrintable(said));
        }
    }

    void readsVersionOne() {
        const auto read = readLesson(versionOne());
        QVERIFY2(read, read ? "" : qPrintable(english(read.error())));
        QCOMPARE(english(read->audience), "只有中文");
        QCOMPARE(read->minutes(true), 6);
        QCOMPARE(read->minutes(false), 4);
        const Page& first = read->pages[0];
        QCOMPARE(first.beats[0].text.prose(Language::Both),
                 "{n} = 7，约 1845 亿亿\n{n} = 7, ≈1.8×10¹⁹");
        QList<int> moves;
        for (const Beat& beat : first.beats)
            moves.append(beat.moment.cursors[0].movesMade().clamped(0, 99));
        QCOMPARE(moves, QList({1, 1, 2, 3, 3, 3, 7, 0}));
        QVERIFY(first.beats[1].moment.tried && !first.beats[2].moment.tried);
        QList<int> revealed;
        for (const Beat& beat : read->pages[1].beats)
            revealed.append(beat.revealed);
        QCOMPARE(revealed, QList({0, 1, 1, 1, 2, 3, 4}));
        QVERIFY(read->pages[1].questions[1].right().number == 11);
    }

    void readsVersionTwo() {
        const auto read = readLesson(versionTwo());
        QVERIFY2(read, read ? "" : qPrintable(english(read.error())));
        const Page& proof = read->pages[1];
        QCOMPARE(english(proof.title), "Why 2ⁿ − 1");
        QCOMPARE(scripts::html(english(proof.beats[0].text)),
                 "&lt;b&gt;T<sub>n</sub>&lt;/b&gt; is the fewest for n discs.");
        QCOMPARE(scripts::flat(english(proof.panes[0].rows[2][0].text)),
                 "2(2ᵏ − 1) + 1 = 2ᵏ⁺¹ − 1");
        QCOMPARE(english(proof.panes[1].rows[1][0].text), "  return k ^(k >> 1); }");
        QVERIFY(proof.inColumns && proof.panes[2].band == 1);
        // The last line of the proof comes without the answer to the question before it.
        QVERIFY(proof.beats[2].answered && !proof.beats[3].question);
        QVERIFY(proof.beats[3].text == proof.beats[0].text);
        QCOMPARE(read->pages[3].panes[0].bars[0].text.brief(Language::Chinese),
                 "138\u00a00000\u00a00000");
        QList<bool> hidesReason;
        for (const Beat& beat : read->pages[4].beats)
            hidesReason.append(beat.hidesReason);
        QCOMPARE(hidesReason, QList({false, false, true, true, false}));
    }

    void versionOneHasNoSuperscripts() {
        const auto read = readLesson(versionOne().replace("Questions", "a^(b)"));
        QCOMPARE(english(read->pages[1].title), "a^(b)");
    }

    void aDocumentIsWrittenBackWithoutLoss() {
        const QByteArray faulty =
            versionTwo().replace(R"("next")", R"("mine": [1e30], "next": 1, "next")");
        QCOMPARE(Document::read(faulty)->text(), faulty);
        for (const QString& id : builtInIds()) {
            QJsonObject content = Document::load(builtInPath(id))->content();
            content["title"] = "Edited";
            const auto again = Document::read(Document(content).text());
            QCOMPARE(again->content(), content);
            QCOMPARE(english(compile(*again).lesson->title), "Edited");
        }
    }

    void everyFaultIsToldOnceWithItsPlace() {
        QByteArray file = versionTwo();
        for (const auto& [good, bad] : QList<std::pair<const char*, const char*>>{
                 {R"("next": "gray")", R"("next": "grey")"},
                 {R"("picture": "legend")", R"("picture": "temple", "widht": 2)"},
                 {R"("id": "proof")", R"("id": "title")"},
                 {R"("right": true, "why": "Exponents add.")", R"("why": "{1/0}")"},
                 {R"("size": 3, "play")", R"("size": 99, "play")"},
                 {R"("hint": "Try.")", R"("hint": [])"},
                 {R"("value": 7)", R"("value": 0)"},
                 {R"({"jump": 1})", R"({"jump": 8, "say": "a", "say": "b"})"}}) {
            QVERIFY2(file.contains(good), good);
            file.replace(good, bad);
        }
        QCOMPARE(sitesOf(compile(*Document::read(file)).faults),
                 QStringList({"0 next", "1 panes[1].widht", "1 panes[1].picture",
                              "2 steps[1].choices[1].why", "2 steps[1].choices", "2 id",
                              "3 panes[1]", "3 steps[2].hint", "4 panes[2].bars[1].value",
                              "5 steps[1].jump", "5 steps[1].say"}));
        QVERIFY(english(readLesson(file).error()).endsWith("lists 10 more."));
    }

    void aRepeatedKeyIsAWarningInVersionOne() {
        const QByteArray file =
            versionOne().replace(R"("minutes": 2)", R"("minutes": 9, "\u006dinutes": 2)");
        const Compiled compiled = compile(*Document::read(file));
        QCOMPARE(compiled.lesson->pages[0].minutes, 2);
        QCOMPARE(sitesOf(compiled.warnings), QStringList{"1 minutes"});
        QVERIFY(english(readLesson(file)->warning).contains("a second time on line"));
        // Punctuation in a text is not the file's own.
        QVERIFY(Document({{"a", "\", \"a\": {"}, {"b", QJsonObject{{"a", "]"}}}})
                    .repeatedKeys(9)
                    .empty());
    }

    void anOlderPlaceOpensAtTheMatchingPage() {
        const Lesson read = *readLesson(versionTwo());
        QVERIFY((Bookmark{{1, 4}}.placeIn(read) == Place(0, 0)));
        QVERIFY((Bookmark{{2, 4}}.placeIn(read) == Place(1, 0)));
        QVERIFY((Bookmark{{2, 4}, "#3"}.placeIn(read) == Place(1, 0)));
        QVERIFY((Bookmark{{0, 1}, "bars"}.placeIn(read) == Place(3, 1)));
        QVERIFY((Bookmark{{9, 0}, "gone"}.placeIn(read) == Place(4, 0)));
        QVERIFY((Bookmark{{2, 1}}.placeIn(*readLesson(versionOne())) == Place(2, 1)));
    }

    void readsWhatNotepadSaves() {
        const QString text = QString::fromUtf8(versionOne()).remove('\r').replace("\n", "\r\n");
        QList<QByteArray> files;
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE})
            files.append(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        if (QStringEncoder chinese("GB18030"); chinese.isValid())
            files.append(chinese(text));
        for (const QByteArray& file : files) {
            const auto read = readLesson(file);
            QVERIFY(read);
            QCOMPARE(read->title.brief(Language::Chinese), "第 1 版的全部字段");
            QCOMPARE(read->warning.brief(Language::English).contains("save it as UTF-8"),
                     files.indexOf(file) == 3);
        }
    }

    void saysWhereAMistakeIs() {
        const QList<std::array<const char*, 3>> cases{
            {R"("hanoi-lesson": 1)", R"("hanoi-lesson": 3, "new": 1)", "newer Hanoi Lab"},
            {R"("hanoi-lesson": 1,)", "", "not a lesson"},
            {R"("primary": true,)", R"("primary": true)", "Line 7 "},
            {R"("primary": true,)", R"("primary"： true,)", "Line 6 "},
            {R"("primary": true)", R"("primary": "true")",
             "Field \"primary\": It must be true or false"},
            {R"("minutes": 2)", R"("minuts": 2)",
             "Page 1, field \"minuts\": There is no such field"},
            {R"("minutes": 2)", R"("minutes": 2.5)",
             "Page 1, field \"minutes\": It must be a whole number"},
            {R"("title": "Questions",)", "", "Page 2, field \"title\": It is missing"},
            {R"("size": 3)", R"("size": 65)", "Page 1, field \"panes[1]\": "},
            {R"("at": 1)", R"("at": 8)", "field \"panes[1].at\": It is 8, and must be from 0 to 7"},
            {R"("try": "AC")", R"("try": "AB")", "Page 1, field \"steps[1].try\""},
            {R"("trace": 2)", R"("trace": 60)", "\"steps[3].trace\": The recursion ends"},
            {R"("jump": 0)", R"("jump": 0, "walk": 1)", "only one of"},
            {R"("reveal": 1)", R"("reveal": 5)", "Page 2, field \"steps[1].reveal\""},
            {R"("reveal": 1)", R"("jump": 1)", "needs a board"},
            {R"("right": true, )", "", "\"steps[1].choices\": Exactly one"},
            {R"("answer": 12)", R"("answer": 11)", "\"steps[2].wrong[1].answer\""},
            {R"([2, {"hidden": 3}])", "[2]", "\"panes[1].rows[2]\": Every row"},
            {"{classic(1)}", "{classic(1}",
             "Page 2, field \"panes[1].rows[1][2].hidden\": The expression"},
            {R"({"type": "tree"})", R"({"type": "gray"})", "must show rings"},
            {R"({"type": "tree"})", R"({"type": "web"})", "\"panes[2].type\": It must be one of"},
            {R"({"type": "segments", "points": 3})", R"({"type": "code"})", "needs a board"},
            {R"("size": 4, "pegs": 4)", R"("start": "3/2/1/")", "Page 3, field \"panes[1].start\""},
            {R"({"type": "tree"})", R"({"type": "map"})", "needs \"hanoi-lesson\": 2"},
            {R"("minutes": 2)", R"("id": "a")", "needs \"hanoi-lesson\": 2"},
            {R"("link": "build")", R"("link": "compare")", "Page 1, field \"link\""}};
        for (const auto& [good, bad, message] : cases) {
            QVERIFY2(versionOne().contains(good), good);
            const auto read = readLesson(versionOne().replace(good, bad));
            QVERIFY2(!read, bad);
            QVERIFY2(english(read.error()).contains(QString::fromUtf8(message)),
                     qPrintable(english(read.error())));
        }
    }

    void refusesALargeFile() {
        const QTemporaryDir folder;
        QVERIFY(writeWhole(folder.filePath("a.json"), versionOne() + QByteArray(1 << 20, ' '))
                    .isEmpty());
        const auto read = loadLesson(folder.filePath("a.json"));
        QVERIFY(!read && english(read.error()).contains("the limit is 1 MB"));
    }

    void builtInLessonsAreWhole() {
        QCOMPARE(QDir(":/lessons").count(), builtInIds().size());
        QMap<QString, int> minutes;
        for (const QString& id : builtInIds()) {
            const auto read = loadLesson(builtInPath(id));
            QVERIFY2(read, read ? "" : qPrintable(id + ": " + english(read.error())));
            QCOMPARE(untranslated(QJsonDocument::fromJson(*readWhole(builtInPath(id), 1)).object()),
                     QStringList());
            qsizetype active = 0;
            for (const Page& page : read->pages) {
                QVERIFY(!page.note.isEmpty());
                active += !page.questions.empty() || std::ranges::any_of(page.panes,
                                                                         [](const Pane& pane) {
                                                                             return pane.playable ||
                                                                                    pane.hidden > 0;
                                                                         })
                              ? 1
                              : 0;
            }
            QVERIFY2(2 * active > std::ssize(read->pages), qPrintable(id));
            minutes[id] = read->minutes(false);
            QVERIFY2(!read->plan.aims.empty() && !read->plan.blackboard.empty(), qPrintable(id));
        }
        QVERIFY(minutes["rules"] + minutes["pattern"] <= 40);
    }

    void everyPlaceInAnOlderBuiltInLessonHasOnePage() {
        const QMap<QString, int> pagesWithoutIds{{"rules", 7},  {"pattern", 13}, {"recursion", 11},
                                                 {"silver", 5}, {"gold", 6},     {"diamond", 6},
                                                 {"pegs", 6},   {"rings", 11},   {"gray", 7}};
        for (const auto& [id, count] : pagesWithoutIds.asKeyValueRange()) {
            const Lesson read = *loadLesson(builtInPath(id), Depth::Outline);
            for (int old = 1; old <= count; ++old) {
                const auto was = [old](const Page& page) {
                    return std::ranges::count(page.was, old) > 0;
                };
                QCOMPARE(std::ranges::count_if(read.pages, was), 1);
                QVERIFY(was(read.pages[Bookmark{{old - 1, 1}}.placeIn(read).page]));
            }
        }
    }

    void twoWindowsKeepTheirPlaces() {
        const QTemporaryDir folder;
        const QString own = HANOI_TESTS "/lesson/version-1.json";
        Places first(folder.filePath("places"), false);
        Places second(folder.filePath("places"), false);
        const Bookmark full{{2, 1}, "legend", {"a", "b"}, {{"3", 9}}};
        first.keep("rules", full);
        second.keep(own, {{3, 0}});
        first.keep("gold", {{1, 4}});
        Places later(folder.filePath("places"), true);
        QVERIFY(later.of("rules") == full && later.of(own).place == Place(3, 0) &&
                later.of("gold").place == Place(1, 4));
        QCOMPARE(later.files(), QStringList{own});
        later.keep("rules", {{5, 0}});
        QVERIFY(later.of("rules").place == Place(5, 0) && first.of("rules") == full);
    }

    void leavesAStrangePlaceAlone() {
        const QList<std::pair<QByteArray, QString>> cases{
            {"{\"hanoi-lesson-pl", "damaged"},
            {R"({"hanoi-lesson-place": 2, "page": 1, "beat": 1})", "newer"}};
        for (const auto& [bytes, cause] : cases) {
            const QTemporaryDir folder;
            QVERIFY(writeWhole(folder.filePath("rules.json"), bytes).isEmpty());
            QStringList faults;
            Places places(folder.path(), false, [&](const Phrase& why) { faults << english(why); });
            places.keep("rules", {{1, 0}});
            QVERIFY(faults.value(0).contains(cause));
            places.keep("rules", {{2, 0}});
            QCOMPARE(faults.size(), 1);
            QVERIFY(places.of("rules").place == Place(2, 0));
            QCOMPARE(*readWhole(folder.filePath("rules.json"), 1), bytes);
        }
    }

    void reportsAFailedWrite() {
        Phrase fault;
        Places places(HANOI_TESTS "/lesson/version-1.json/places", false,
                      [&](const Phrase& why) { fault = why; });
        places.keep("rules", {{1, 0}});
        QVERIFY(english(fault).contains("cannot be written to"));
    }
};

HANOI_SUITE(TestLessonFiles, QCoreApplication)
#include "tst_lesson_files.moc"
