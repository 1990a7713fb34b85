#include "support/process.h"
#include "support/sample_problems.h"
#include "support/suite.h"
#include "text/call_text.h"
#include "text/line_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace hanoi;

namespace {

// The arguments that a listing's usage line asks for.
QStringList argumentsFor(std::string_view listing, const Problem& problem) {
    const QString rule = QString::fromUtf8(problem.puzzle().id);
    const QString size = QString::number(problem.variant.size);
    const QString source(QChar(pegLetter(problem.start.placeOf(1))));
    const QString target(QChar(pegLetter(problem.goal.placeOf(1))));
    const QString start = QString::fromStdString(problem.rules->format(problem.start));
    const QString goal = QString::fromStdString(problem.rules->format(problem.goal));
    if (listing == "restricted")
        return {rule, size, source, target};
    if (listing == "arrange")
        return {rule, start, goal};
    if (listing == "gather-pairs")
        return {start, target};
    if (listing == "follow-table")
        return {QString::number(problem.puzzle().piecesPerSize()), start, target};
    if (listing.starts_with("rings"))
        return {size, problem.goal.placeOf(1) == kRingOn ? "on" : "off"};
    if (listing.starts_with("arrange-rings"))
        return {start, goal};
    QStringList arguments{size, source, target};
    if (listing == "frame-stewart")
        arguments.prepend(QString::number(problem.variant.places));
    if (problem.variant.split > 0)
        arguments.append(QString::number(problem.variant.split));
    return arguments;
}

QString shortForm(const Problem& problem, const Recursion& solution) {
    QString text;
    for (const Move move : movesOf(solution)) {
        const QString spelt = QString::fromStdString(problem.rules->format(move));
        text += problem.board().movesNamePiece
                    ? spelt + '\n'
                    : QString("%1 %2 %3\n").arg(move.piece).arg(spelt[0]).arg(spelt[1]);
    }
    return text;
}

QStringList listingProblems() {
    return sampleProblems() + scatteredProblems() +
           QStringList{"multi-peg n=64 pegs=6", "multi-peg n=30"};
}

// The moment as trace_listing.py would write it.
QJsonObject eventAt(const Cursor& cursor, const Problem& problem, const Listing& listing,
                    const QStringList& output) {
    QJsonArray stack;
    for (const Frame& frame : cursor.stack()) {
        const Call& call = frame.node->call;
        QStringList arguments;
        for (const auto& [name, value, role] :
             argumentsOf(Wording(problem.variant), call, CodeForm::Python))
            arguments.append(name + u'=' + value.brief(Language::English));
        stack.append(
            QString("%1(%2) at %3")
                .arg(QString::fromUtf8(functionName(call)), arguments.join(", "),
                     listing.value(lineNumberOf(listing, lineOf(frame)) - 1).text.trimmed()));
    }
    QString printed;
    for (const QString& line : output.first(cursor.movesMade().clamped(0, int(output.size()))))
        printed += line + u'\n';
    const Cursor::Event event = cursor.event();
    return {{"event", event == Cursor::Event::Call     ? "call"
                      : event == Cursor::Event::Return ? "return"
                                                       : "line"},
            {"printed", printed},
            {"stack", stack}};
}

QStringList sorted(QStringList words) {
    words.removeDuplicates();
    words.sort();
    return words;
}

} // namespace

class TestListings : public QObject {
    Q_OBJECT

private slots:
    void programsPrintTheEnginesMoves_data() { addProblemRows(listingProblems()); }

    void programsPrintTheEnginesMoves() {
        HANOI_NEEDS(PYTHON);
        QFETCH(QString, description);
        const Problem problem = problemOf(description);
        const RecursionPtr solution = solve(problem);
        const std::string_view name = solution->method()->listing();
        const QStringList arguments = argumentsFor(name, problem);
        const QStringList script{"-I", "-S", "-c", programOf(name, CodeForm::Python)};
        const QString program = LISTING_PROGRAMS "/" + QString::fromUtf8(name);
        QList<Finished> runs{runProgram(program, arguments),
                             runProgram(PYTHON, script + arguments)};
        if (name != "follow-table")
            runs << runProgram(program + "-c", arguments);
        for (const Finished& run : runs) {
            QCOMPARE(run.errors, "");
            QCOMPARE(run.status, 0);
            QCOMPARE(run.output, shortForm(problem, *solution));
        }
    }

    void steppingByLineIsWhatPythonDoes_data() {
        QStringList problems = listingProblems();
        for (const Puzzle& puzzle : catalogue()) {
            for (int size = 1; size <= (isThorough() ? 5 : 3); ++size)
                problems << QString("%1 n=%2").arg(QString::fromUtf8(puzzle.id)).arg(size);
        }
        problems.removeDuplicates();
        // With nothing to do, a program does not make even its first call.
        problems.removeIf([](const QString& each) { return solve(problemOf(each))->moves() == 0; });
        addProblemRows(problems);
    }

    void steppingByLineIsWhatPythonDoes() {
        HANOI_NEEDS(PYTHON);
        QFETCH(QString, description);
        const Problem problem = problemOf(description);
        Cursor cursor(solve(problem));
        const std::string_view name = cursor.recursion()->method()->listing();
        const Finished run =
            runProgram(PYTHON, QStringList{"-I", "-S", HANOI_TESTS "/text/trace_listing.py",
                                           LISTINGS "/" + QString::fromUtf8(name) + ".py"} +
                                   argumentsFor(name, problem));
        QCOMPARE(run.errors, "");
        const QJsonArray events = QJsonDocument::fromJson(run.output.toUtf8()).array();
        const Listing listing = listingOf(name, CodeForm::Python, Language::English);
        QStringList output;
        for (const Move move : movesOf(*cursor.recursion()))
            output << QString::fromStdString(problem.printed(move));
        // Python reports a line before it is run, and the window shows it with what it has printed.
        const auto expected = [&](qsizetype index) {
            QJsonObject event = events[index].toObject();
            if (event["event"] == "line")
                event["printed"] = events[index + 1]["printed"];
            return event;
        };
        QVERIFY(events.size() >= 3);
        for (qsizetype index = 0; index < events.size(); ++index) {
            QCOMPARE(eventAt(cursor, problem, listing, output), expected(index));
            QCOMPARE(cursor.stepLine(), index + 1 < events.size());
        }
        for (qsizetype index = events.size() - 1; index >= 0; --index) {
            QCOMPARE(eventAt(cursor, problem, listing, output), expected(index));
            QCOMPARE(cursor.stepLineBack(), index > 0);
        }
    }

    void everyFormHasExactlyTheLinesThatRun() {
        std::map<std::string_view, QStringList> linesRun;
        for (const QString& description : sampleProblems()) {
            Cursor cursor(solve(problemOf(description)));
            QStringList& lines = linesRun[cursor.recursion()->method()->listing()];
            for (; !cursor.atEnd(); cursor.stepLine())
                lines.append(QString::fromUtf8(lineOf(cursor.stack().back())));
        }
        QCOMPARE(std::ssize(linesRun), QDir(":/listings").entryList({"*.py"}).size());
        for (const auto& [name, lines] : linesRun) {
            for (const CodeForm form : {CodeForm::Words, CodeForm::Cpp, CodeForm::Python}) {
                for (const Language language : {Language::English, Language::Chinese}) {
                    QStringList tags;
                    const Listing listing = listingOf(name, form, language);
                    QVERIFY(listing.size() <= 17);
                    for (const ListingLine& line : listing) {
                        tags += line.tags;
                        QVERIFY2(line.text.size() <= 57 && !line.text.contains(u'@'),
                                 qPrintable(line.text));
                    }
                    QCOMPARE(sorted(tags).join(u' '), sorted(lines).join(u' '));
                }
            }
            QVERIFY(wordsOf(name).brief(Language::Chinese) !=
                    wordsOf(name).brief(Language::English));
        }
    }
};

HANOI_SUITE(TestListings, QCoreApplication)
#include "tst_listings.moc"
