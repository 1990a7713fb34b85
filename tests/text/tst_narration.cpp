#include "support/sample_problems.h" // First: moc 6.4 fails on <concepts> in another order.

#include "core/methods/scripted.h"
#include "support/translated.h"
#include "text/call_text.h"
#include "text/narration.h"

using namespace hanoi;

namespace {

void checkEveryMoment(const Variant& variant, const RecursionPtr& recursion) {
    const Wording wording(variant);
    Cursor cursor(recursion);
    do {
        const Frame& top = cursor.stack().back();
        for (const Phrase& phrase :
             {narrate(wording, cursor), activityOf(wording, top), taskOf(wording, top.node->call)})
            QVERIFY2(isCompleteInBoth(phrase), qPrintable(phrase.title(Language::Both)));
        const QString label = labelOf(wording, top.node->call).title(Language::Both);
        QVERIFY2(!label.isEmpty() && !label.contains(u'%'), qPrintable(label));
    } while (cursor.stepIn());
}

} // namespace

class TestNarration : public QObject {
    Q_OBJECT

private slots:
    void everyMomentIsToldInBothLanguages_data() { addProblemRows(sampleProblems()); }

    void everyMomentIsToldInBothLanguages() {
        QFETCH(QString, description);
        const Problem problem = problemOf(description);
        checkEveryMoment(problem.variant, solve(problem));
    }

    void theWayBackToAMethodIsTold() {
        const Problem problem = problemOf("multi-peg n=5");
        Cursor cursor(solve(problem));
        QVERIFY(cursor.seek(3));
        const Move detour = problem.rules->legalMoves(cursor.position()).back();
        checkEveryMoment(
            problem.variant,
            std::make_shared<Recursion>(problem.rules, resumeMethod({detour.reversed()}, cursor),
                                        *problem.rules->apply(cursor.position(), detour)));
    }

    void theStackShowsArgumentsInTheListingsOrder() {
        const auto signature = [](const QString& description, const Path& path) {
            const Problem problem = problemOf(description);
            Cursor cursor(solve(problem));
            cursor.goTo(path);
            return signatureOf(Wording(problem.variant), cursor.stack().back().node->call);
        };
        QCOMPARE(signature("classic", {0}), "hanoi(2, A, C, B)");
        QCOMPARE(signature("adjacent", {2}), "tower(2, C, B, A)");
        QCOMPARE(signature("classic start=3/2,1/ goal=2,1/3/", {}), "arrange(3, goal)");
        QCOMPARE(signature("double-ordered", {2}), "one_pass(2, C, A, B, true)");
        QCOMPARE(signature("multi-peg n=6", {1}), "solve(4, 6, A, C, D)");
        QCOMPARE(signature("multi-peg n=6 method=two-aside", {0}), "two_aside(4, A, CD, B)");
        QCOMPARE(signature("rings", {2}), "on(7)");
        QCOMPARE(signature("rings start=1101", {0}), "arrange(3, 001)");
    }
};

QTEST_GUILESS_MAIN(TestNarration)
#include "tst_narration.moc"
