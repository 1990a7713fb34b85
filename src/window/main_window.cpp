#include "window/main_window.h"

#include "models/common/painting.h"
#include "models/desk/desk.h"
#include "models/shell/workspace.h"
#include "paint/lettering.h"
#include "theme/fonts.h"
#include "window/frame_pacer.h"

#include <QAccessible>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QPainter>
#include <QQmlComponent>
#include <QQmlExtensionPlugin>
#include <QQuickItem>
#include <QQuickWindow>
#include <QRegularExpression>
#include <QScreen>
#include <QStyleHints>
#include <cmath>

Q_IMPORT_QML_PLUGIN(HanoiLabPlugin)
Q_IMPORT_QML_PLUGIN(HanoiLab_ModelsPlugin)

namespace hanoi {
namespace {

QSize startingSize(const QScreen& screen) {
    const QSize smallestClassroom = QSize(1024, 700) / screen.devicePixelRatio();
    // Qt centres only a window of less than eight ninths of the screen.
    return (screen.availableSize() * 0.88).expandedTo(smallestClassroom);
}

bool isVeryLarge(const QScreen* screen) {
    return screen->size().height() * screen->devicePixelRatio() > 1700;
}

// Qt fills a glyph of over 64 pixels as a path each time that it is drawn, and on a 4K screen that
// is most text. FreeType's own cache would leave such glyphs out, so the painter's is used instead,
// which makes laying text out a little slower.
void cacheLargeGlyphs() {
    qputenv("QT_MAX_CACHED_GLYPH_SIZE", "160");
    qputenv("QT_NO_FT_CACHE", "1");
}

// Qt's reader stops at each plugin until this thread has answered it. With all of them loaded
// first, it can read on while this thread does other work.
void loadPlugins(QQmlEngine& engine) {
    const QQmlComponent imports(&engine, QUrl("qrc:/qt/qml/HanoiLab/shell/Plugins.qml"));
}

// The first text that a thread draws at a size costs many times as much as the next.
void rehearse(const QFont& font, const QString& text) {
    QImage scrap(QFontMetrics(font).size(0, text), QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&scrap);
    painter.setFont(font);
    painter.drawText(scrap.rect(), text);
}

// What this thread can get ready while Qt's other one reads the QML: the fonts, at their commonest
// sizes at 1920×1080, and the link to a screen reader.
void warmUp() {
    QGuiApplication::setFont(interfaceFont(27));
    QFont code = interfaceFont(32);
    code.setFamily(codeFamily());
    QFont boldCode = code;
    boldCode.setBold(true);
    // Each thread opens each size of a font by itself.
    for (const QFont& font :
         {interfaceFont(27), interfaceFont(22), interfaceFont(32), interfaceFont(36),
          interfaceFont(27, true), interfaceFont(44, true), code, boldCode})
        QFontMetricsF(font).horizontalAdvance("abcdefghiklmnoprstuvwy ABC 0123456789");
    QAccessible::isActive();
}

} // namespace

void prepareScaling() {
    QGuiApplication::setHighDpiScaleFactorRoundingPolicy(
        Qt::HighDpiScaleFactorRoundingPolicy::RoundPreferFloor);
    // Qt's policy does not reach the factors that are given in these variables.
    static const QRegularExpression factor(R"((?<![^=;])\d*\.\d+(?![^;]))");
    for (const char* name : {"QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS"}) {
        QString value = qEnvironmentVariable(name);
        for (auto found = factor.match(value); found.hasMatch(); found = factor.match(value)) {
            const double whole = std::max(1.0, std::floor(found.captured().toDouble() + 0.25));
            qputenv(
                name,
                value.replace(found.capturedStart(), found.capturedLength(), QString::number(whole))
                    .toLocal8Bit());
        }
    }
}

void prepareGraphics() {
    // Without a GPU it starts several times faster than emulated OpenGL, and it redraws only what
    // changed, so it is quick enough with one. Qt's own variables still choose another.
    if (!qEnvironmentVariableIsSet("QT_QUICK_BACKEND") &&
        !qEnvironmentVariableIsSet("QSG_RHI_BACKEND")) {
        QQuickWindow::setGraphicsApi(QSGRendererInterface::Software);
        // FramePacer says when a frame begins, so Qt need not idle before each.
        qputenv("QT_QPA_UPDATE_IDLE_TIME", "0");
    }
    // Qt compiles a binding to machine code at its third run, a loss for those that run only at the
    // start.
    if (!qEnvironmentVariableIsSet("QV4_JIT_CALL_THRESHOLD"))
        qputenv("QV4_JIT_CALL_THRESHOLD", "200");
    if (std::ranges::any_of(QGuiApplication::screens(), isVeryLarge))
        cacheLargeGlyphs();
    // Listing the system's fonts takes as long as loading the plugins, so both go on at once.
    Painting::onItsThread([] {
        for (const qreal size : {32, 28, 24, 20})
            rehearse(TextStyle{size, true}.font(), "ABC→12345");
    });
}

MainWindow::MainWindow(Workspace& workspace, QSize size) {
    if (!size.isValid())
        size = startingSize(*QGuiApplication::primaryScreen());
    engine_.addImportPath("qrc:/qt/qml");
    QObject::connect(&workspace, &Workspace::translatorChanged, &engine_, &QQmlEngine::retranslate);
    const QUrl main("qrc:/qt/qml/HanoiLab/shell/Main.qml");
    loadPlugins(engine_);
    const QQmlComponent windowAhead(&engine_, main, QQmlComponent::Asynchronous);
    const auto readAhead = [&](const QString& file) {
        new QQmlComponent(&engine_, main.resolved(file), QQmlComponent::Asynchronous, &engine_);
    };
    readAhead("../modes/" + workspace.modes()->page());
    if (const Desk* desk = workspace.modes()->current()->sessionDesk())
        readAhead("../board/" + desk->board()->face());
    warmUp();
    QQmlComponent component(&engine_, main);
    window_.reset(qobject_cast<QQuickWindow*>(
        component.createWithInitialProperties({{"workspace", QVariant::fromValue(&workspace)},
                                               {"width", size.width()},
                                               {"height", size.height()}})));
    if (window() == nullptr) {
        qWarning().noquote() << component.errorString();
        return;
    }
    if (window()->rendererInterface()->graphicsApi() == QSGRendererInterface::Software)
        FramePacer::pace(*window());
    project(workspace);
    // The page is made while the system puts the window on the screen.
    window()->contentItem()->setSize(window()->size());
    // A finger slides as it taps, by a distance that grows with the board that it is on.
    const auto allowSlide = [](int height) {
        QGuiApplication::styleHints()->setStartDragDistance(std::max(30, height / 32));
    };
    allowSlide(window()->height());
    QObject::connect(window(), &QWindow::heightChanged, &engine_, allowSlide);
    QObject::connect(&workspace, &Workspace::presentingChanged, &engine_,
                     [this, &workspace] { project(workspace); });
    QObject::connect(workspace.choices(), &Preferences::monitorChanged, &engine_,
                     [this, &workspace] {
                         if (workspace.isPresenting())
                             project(workspace);
                     });
}

void MainWindow::project(Workspace& workspace) {
    if (workspace.isPresenting())
        projector_.begin(*window(), workspace.preferences().monitor());
    else
        projector_.end(*window());
}

MainWindow::~MainWindow() = default;

} // namespace hanoi
