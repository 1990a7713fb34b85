#include "support/suite.h"

#include <thread>

namespace {

thread_local int threadsOwn = 0;

struct LooksAsItsThreadEnds {
    ~LooksAsItsThreadEnds() { seen = threadsOwn; }
    int& seen;
};

} // namespace

class RuntimeTest : public QObject {
    Q_OBJECT

private slots:
    void aThreadsObjectsAreStillThereForTheirDestructors() {
        int seen = 0;
        std::thread([&] {
            threadsOwn = 7;
            thread_local const LooksAsItsThreadEnds last{seen};
        }).join();
        QCOMPARE(seen, 7);
    }
};

HANOI_SUITE(RuntimeTest, QCoreApplication)
#include "tst_runtime.moc"
