#pragma once

#include "core/request.h"

#include <QRandomGenerator>
#include <QTest>
#include <set>

namespace hanoi {

inline char* toString(const Count& count) {
    return qstrdup(count.toString().c_str());
}

// Reads "cyclic n=3 goal=B": the puzzle, then any of the request's other fields.
inline Request requestOf(const QString& description) {
    static const std::map<QString, Request::Field Request::*> fields{
        {"n", &Request::size},      {"pegs", &Request::pegs},   {"method", &Request::method},
        {"split", &Request::split}, {"start", &Request::start}, {"goal", &Request::goal}};
    const QStringList words = description.split(u' ');
    Request request{.puzzle = words.first().toStdString()};
    for (const QString& word : words.mid(1))
        request.*fields.at(word.section(u'=', 0, 0)) = word.section(u'=', 1).toStdString();
    return request;
}

inline Problem problemOf(const QString& description) {
    const auto problem = resolve(requestOf(description));
    if (!problem)
        qFatal("Not a problem: %s", qPrintable(description));
    return *problem;
}

inline std::vector<Move> movesOf(const Recursion& recursion) {
    std::vector<Move> moves;
    forEachMove(recursion.root(), [&](Move move) {
        moves.push_back(move);
        return true;
    });
    return moves;
}

inline void addProblemRows(const QStringList& descriptions) {
    QTest::addColumn<QString>("description");
    for (const QString& description : descriptions)
        QTest::newRow(qPrintable(description)) << description;
}

// Small problems that between them run every line of every method.
inline QStringList sampleProblems() {
    return {"classic n=0",
            "classic n=1",
            "classic n=4",
            "classic n=3 start=C goal=B",
            "classic n=2 start=B goal=B",
            "classic start=3/2,1/ goal=2,1/3/",
            "classic start=2//1 goal=1//2",
            "classic start=5,2/4,1/3 goal=B",
            "classic start=A goal=4,1/5,3/2",
            "adjacent n=3",
            "adjacent n=3 goal=B",
            "adjacent start=4,1/3/2 goal=2/1/4,3",
            "cyclic n=3",
            "cyclic n=4 goal=B",
            "cyclic start=4,1/3/2 goal=2/1/4,3",
            "double n=0",
            "double n=4",
            "double n=2 start=B goal=A",
            "double start=3,4,1,2//",
            "double start=6,3,1/5,4/2",
            "double start=8,2/7,5,6,1/3,4",
            "double start=8,5,3,1/7,6,4,2/",
            "double start=5,2/3,4/6,1 goal=B",
            "double-ordered n=0",
            "double-ordered n=1",
            "double-ordered n=4",
            "double-ordered n=2 start=C goal=B",
            "double-ordered start=3,4/1/2",
            "double-ordered start=//6,5,3,4,2,1",
            "multi-peg n=0",
            "multi-peg n=1",
            "multi-peg n=7",
            "multi-peg n=11 pegs=5 start=C goal=A",
            "multi-peg n=12 pegs=8 goal=D",
            "multi-peg n=6 split=1",
            "multi-peg n=6 split=5 pegs=5",
            "multi-peg n=6 method=two-aside",
            "multi-peg n=7 method=two-aside start=D goal=B",
            "multi-peg start=4,1/5/3/2",
            "multi-peg start=/4/3,1//2 goal=A",
            "rings n=0",
            "rings n=6",
            "rings n=5 start=off",
            "rings start=01101 goal=10010",
            "rings start=off goal=00001",
            "rings-paired n=2",
            "rings-paired n=7",
            "rings-paired n=6 start=off",
            "rings-paired start=10110 goal=01001",
            "rings-paired start=01 goal=00",
            "rings-paired start=00 goal=01",
            "rings-paired start=0111 goal=1000"};
}

// For each method that chooses its way, a few positions reached at random.
inline QStringList scatteredProblems() {
    QStringList problems;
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

} // namespace hanoi
