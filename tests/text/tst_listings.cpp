#include "support/process.h"
#include "support/sample_problems.h"
#include "text/listing.h"
#include "text/narration.h"

#include <QDir>
#include <QRandomGenerator>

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

// The samples, and for each method that chooses its way a few positions reached at random.
QStringList listingProblems() {
    QStringList problems = sampleProblems() << "multi-peg n=64 pegs=6"
                                            << "multi-peg n=30";
    QRandomGenerator random(1);
    for (const QString puzzle : {"classic", "cyclic", "double", "rings", "rings-paired"}) {
        const Problem problem = problemOf(puzzle + " n=4");
        Position position = problem.start;
        const auto wander = [&] {
            for (int step = 0; step < 300 + random.bounded(2); ++step) {
                const std::vector<Move> moves = problem.rules->legalMoves(position);
                problem.rules->make(position, moves[random.bounded(int(moves.size()))]);
            }
            return QString::fromStdString(problem.rules->format(position));
        };
        for (int round = 0; round < 8; ++round) {
            const QString start = puzzle + " start=" + wander();
            problems << (problem.puzzle().goalIsWhole ? start : start + " goal=" + wander());
        }
    }
    problems.removeDuplicates();
    return problems;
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
        QFETCH(QString, description);
        const Problem problem = problemOf(description);
        const RecursionPtr solution = solve(problem);
        const std::string_view name = solution->method()->listing();
        const QStringList arguments = argumentsFor(name, problem);
        const QStringList script{"-I", "-S", "-c", programOf(name, CodeForm::Python)};
        for (const Finished& run :
             {runProgram(LISTING_PROGRAMS "/" + QString::fromUtf8(name), arguments),
              runProgram(PYTHON, script + arguments)}) {
            QCOMPARE(run.errors, "");
            QCOMPARE(run.status, 0);
            QCOMPARE(run.output, shortForm(problem, *solution));
        }
    }

    void everyFormHasExactlyTheLinesThatRun() {
        std::map<std::string_view, QStringList> linesRun;
        for (const QString& description : sampleProblems()) {
            Cursor cursor(solve(problemOf(description)));
            QStringList& lines = linesRun[cursor.recursion()->method()->listing()];
            for (; !cursor.atEnd(); cursor.stepIn())
                lines.append(QString::fromUtf8(currentLine(cursor)));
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

QTEST_GUILESS_MAIN(TestListings)
#include "tst_listings.moc"
