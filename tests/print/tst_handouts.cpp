#include "lesson/loader.h"
#include "paint/lettering.h"
#include "print/handout.h"
#include "print/printed.h"
#include "support/suite.h"
#include "text/scripts.h"

#include <QGuiApplication>
#include <QPainter>
#include <QSvgRenderer>
#include <QTemporaryDir>

using namespace hanoi;

namespace {

// As a PDF gives it back.
QString onPaper(const Phrase& phrase) {
    return squeezed(scripts::withoutMarks(phrase.brief(Language::English)));
}

// JSON with single quotes, which are easier to read in C++.
lesson::Lesson lessonOfPages(const QString& pages, const QString& cover = {}) {
    const QString text = "{'hanoi-lesson': 2, 'title': 'T', " + cover + "'pages': [" + pages + "]}";
    const auto read = lesson::readLesson(QString(text).replace(u'\'', u'"').toUtf8());
    if (!read)
        qFatal("%s", qUtf8Printable(read.error().brief(Language::English)));
    return *read;
}

QRect inkOfText(const QString& written) {
    QImage image(200, 100, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    paintText(painter, image.rect(), scripts::marked(written), {40});
    QRect ink;
    for (int pixel = 0; pixel < image.width() * image.height(); ++pixel) {
        const QPoint point(pixel % image.width(), pixel / image.width());
        if (qGray(image.pixel(point)) < 128)
            ink |= QRect(point, point);
    }
    return ink;
}

} // namespace

class TestHandouts : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QStringList pagesOf(Handout handout, const lesson::Lesson& lesson,
                        const HandoutOptions& options = {}) const {
        const QString path = folder_.filePath("a.pdf");
        return exportHandout(path, handout, lesson, options) ? pagesOfPdf(path) : QStringList();
    }

    // Without the footers, which may fall in the middle of a sentence.
    QString textOf(Handout handout, const lesson::Lesson& lesson,
                   const HandoutOptions& options = {}) const {
        const QStringList pages = pagesOf(handout, lesson, options);
        QString text;
        for (qsizetype index = 0; index < pages.size(); ++index) {
            const QString number = QString("%1/%2").arg(index + 1).arg(pages.size());
            text += pages[index].mid(pages[index].indexOf(number) + number.size());
        }
        // Some fonts have one glyph for the figure dash and the en dash.
        return text.replace(u'\u2012', u'–');
    }

private slots:
    void initTestCase() { HANOI_NEEDS("pdftotext"); }

    void onlyThePlanHasTheAnswers_data() {
        QTest::addColumn<QString>("id");
        for (const QString& id : lesson::builtInIds())
            QTest::newRow(qPrintable(id)) << id;
    }

    void onlyThePlanHasTheAnswers() {
        QFETCH(QString, id);
        const auto lesson = lesson::loadLesson(lesson::builtInPath(id));
        const QString sheet = textOf(Handout::PupilSheet, *lesson);
        const QString plan = textOf(Handout::LessonPlan, *lesson);
        QVERIFY(sheet.contains("NameClassDate") && !sheet.contains("Answer"));
        for (const lesson::Page& page : lesson->pages) {
            std::vector<Phrase> teachersOnly{page.note};
            for (const lesson::Question& question : page.questions) {
                QVERIFY2(plan.contains(onPaper(question.text)), qPrintable(onPaper(question.text)));
                // An earlier answer within it may have become a blank, but its end is there.
                if (page.onSheet && !lesson->worksheet)
                    QVERIFY2(sheet.contains(onPaper(question.text).right(5)),
                             qPrintable(onPaper(question.text)));
                for (const lesson::Answer& answer : question.answers)
                    teachersOnly.push_back(answer.text + QString(answer.right ? "." : "\":") +
                                           answer.why);
                if (onPaper(question.right().why).size() > 20)
                    teachersOnly.push_back(question.right().why);
            }
            for (const Phrase& phrase : teachersOnly) {
                const QString text = onPaper(phrase);
                QVERIFY2(text.isEmpty() || (plan.contains(text) && !sheet.contains(text)),
                         qPrintable(text));
            }
            for (const lesson::Pane& pane : page.panes) {
                for (std::size_t line = 0;
                     pane.kind == lesson::PaneKind::List && line < pane.rows.size(); ++line)
                    QVERIFY2(plan.contains(onPaper(pane.rows[line][0].text)),
                             qPrintable(onPaper(pane.rows[line][0].text)));
            }
        }
    }

    void codeAndStackAreThoseOfTheQuestion() {
        const auto lesson = lessonOfPages(
            "{'title': 'P', 'text': 'Words', 'panes': [{'type': 'code'}, {'type': 'stack'}, {'type': 'board', 'size': 3}],"
            "'steps': [{'trace': 1}, {'ask': 'Next?', 'answer': 1, 'why': 'W', 'hint': 'H', 'trace': 1}]}");
        for (const Handout handout : {Handout::PupilSheet, Handout::LessonPlan}) {
            const QString text = textOf(handout, lesson);
            QVERIFY(text.contains("voidhanoi(intn,"));
            QVERIFY(text.contains("hanoi(3,A,B,C)line3hanoi(2,A,C,B)line1"));
            QVERIFY(!text.contains("hanoi(1,A,B,C)"));
            QVERIFY(textOf(handout, lesson, {.codeForm = CodeForm::Python}).contains("defhanoi("));
        }
    }

    void theBoardIsThatOfTheQuestion() {
        const auto sheetOf = [&](int start, const QString& before, const QString& after) {
            const auto lesson = lessonOfPages(
                QString(
                    "{'title': 'P', 'panes': [{'type': 'board', 'size': 3, 'at': %1}], 'steps': [%2"
                    "{'ask': 'Q', 'answer': 1, 'why': 'W', 'hint': 'H'%3}]}")
                    .arg(start)
                    .arg(before, after));
            const QString path = folder_.filePath("a.svg");
            return exportHandout(path, Handout::PupilSheet, lesson, {}) ? contentsOf(path)
                                                                        : QByteArray();
        };
        QCOMPARE(sheetOf(0, "{'jump': 4},", ", 'jump': 7"), sheetOf(4, {}, {}));
        QVERIFY(sheetOf(0, {}, {}) != sheetOf(4, {}, {}));
    }

    void nothingLaterGivesAnAnswerAway() {
        const auto lesson = lessonOfPages(
            "{'title': 'Headline', 'text': 'Story', 'panes': [{'type': 'table', 'rows': [['Given', {'hidden': 'Early'}, {'hidden': 'Secret'}]]}],"
            "'steps': [{'reveal': 1}, {'ask': 'First?', 'answer': 127, 'why': 'W', 'hint': 'H', 'reveal': 1},"
            "{'ask': 'Seven take 127 moves. And 127 discs?', 'choices': [{'text': '2^(n) − 1', 'why': 'W', 'right': true}, {'text': 'n', 'why': 'W'}]}]},"
            "{'title': 'P', 'panes': [{'type': 'table', 'rows': [['Row', '127', 'T = 2^(n) − 1', {'hidden': 'Secret'}]]}]},"
            "{'title': 'P', 'sheet': false, 'steps': [{'ask': 'Aloud?', 'answer': 1, 'why': 'W', 'hint': 'H'}]}");
        const QString sheet = textOf(Handout::PupilSheet, lesson);
        const QString plan = textOf(Handout::LessonPlan, lesson);
        for (const char* kept : {"GivenEarly", "take______moves.And127discs?", "RowT=______"})
            QVERIFY2(sheet.contains(kept), kept);
        for (const char* held : {"Headline", "Story", "Secret", "Aloud", "127moves", "Row127"})
            QVERIFY2(plan.contains(held) && !sheet.contains(held), held);
    }

    void thePlanHasItsSectionsInOrderAndEveryPane() {
        const auto lesson = lesson::loadLesson(HANOI_TESTS "/lesson/version-2.json");
        const QString plan = textOf(Handout::LessonPlan, *lesson, {Language::Chinese});
        qsizetype at = 0;
        for (const char* part : {"教学目标", "教学重难点", "Difficulty", "教学过程", "汉诺塔",
                                 "证明", "<b>Tn</b>", "returnk^(k>>1);", "2(2k−1)+1=2k+1−1", "选讲",
                                 "0:02", "42×", "1AC", "板书设计", "Twice,andonemore."}) {
            at = plan.indexOf(part, at);
            QVERIFY2(at >= 0, part);
        }
        QVERIFY(exportHandout(folder_.filePath("a.svg"), Handout::LessonPlan, *lesson,
                              {Language::Both}));
        QVERIFY(QSvgRenderer(folder_.filePath("a.svg")).isValid());
    }

    void theFullestPrimarySheetIsOnePage() {
        const auto lesson = lessonOfPages(
            "{'title': 'P'}",
            "'primary': true, 'worksheet': {'tries': [1, 3, 4], 'table': [1, 2, 3, 4, 5, 6, 7, 10], 'found': 'Twice'},");
        const QStringList pages = pagesOf(Handout::PupilSheet, lesson, {Language::Both});
        QCOMPARE(pages.size(), 1);
        QCOMPARE(pages[0].count("→"), 90);
        for (const char* answer : {"Twice", "1023", "①→③"})
            QVERIFY2(!pages[0].contains(answer) &&
                         textOf(Handout::LessonPlan, lesson).contains(answer),
                     answer);
    }

    void longTextsAreKeptWithinTheMargins() {
        const QString cells =
            QStringList(11, u'\'' + QString("tall ").repeated(24) + u'\'').join(u',');
        const auto lesson = lessonOfPages(
            QString(
                "{'title': '%1', 'text': '<b>&%2', 'note': '%3', 'panes': [{'type': 'board', 'size': 64, 'at': 1}, {'type': 'tree'},"
                "{'type': 'stack'}, {'type': 'table', 'rows': [[%4]]}]}")
                .arg(QString(60, u'W'), QString("x^(n + 1) ").repeated(39),
                     QString("zebra ").repeated(160), cells));
        const QString path = folder_.filePath("a.png");
        const Exported pages = exportHandout(path, Handout::LessonPlan, lesson, {});
        QVERIFY(pages && keepsItsMargins(QImage(path), *pages));
        const QString plan = textOf(Handout::LessonPlan, lesson);
        QCOMPARE(plan.count("zebra"), 160);
        QCOMPARE(plan.count("xn+1"), 39);
    }

    void scriptsAreRaisedAndLowered() {
        const QRect plain = inkOfText("H");
        QVERIFY(inkOfText("^(H)").bottom() < plain.bottom() - 10);
        QVERIFY(inkOfText("_(H)").bottom() > plain.bottom() + 4);
        QVERIFY(inkOfText("^(H)").height() < plain.height());
        const QString term = scripts::marked("2^(n+1)");
        const TextStyle style;
        QCOMPARE(wrapped(scripts::marked("2^(n + 1) 2^(n + 1) 2^(n + 1)"), style,
                         style.widthOf(term + u' ' + term) + 2),
                 (QStringList{term + u' ' + term, term}));
    }
};

HANOI_SUITE(TestHandouts, QGuiApplication)
#include "tst_handouts.moc"
