#include "window/main_window.h"

#include <QtQuickTest/quicktest.h>

// Runs the Qt Quick Test cases in controls/.
class Setup : public QObject {
    Q_OBJECT

public slots:
    void applicationAvailable() { hanoi::prepareGraphics(); }
    void qmlEngineAvailable(QQmlEngine* engine) { engine->addImportPath("qrc:/qt/qml"); }
};

QUICK_TEST_MAIN_WITH_SETUP(controls, Setup)
#include "tst_controls.moc"
