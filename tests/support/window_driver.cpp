#include "support/window_driver.h"

#include <QRegularExpression>
#include <QTest>
#include <mutex>

namespace hanoi {

QList<QQuickItem*> visibleItems(QQuickItem* root) {
    QList<QQuickItem*> items{root};
    for (qsizetype index = 0; index < items.size(); ++index) {
        for (QQuickItem* child : items[index]->childItems()) {
            if (child->isVisible())
                items.append(child);
        }
    }
    return items;
}

WindowDriver::Preparation::Preparation() {
    QLocale::setDefault(QLocale::English);
    static std::once_flag prepared;
    std::call_once(prepared, prepareGraphics);
    // The offscreen platform's own remarks are no fault of the window.
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support|QStandardPaths)"));
}

WindowDriver::WindowDriver(QSize size, Storage storage)
    : workspace_(std::move(storage)), main_(workspace_, size) {
    static QPointingDevice* const device = QTest::createTouchDevice();
    touchScreen_ = device;
    if (window() == nullptr)
        qFatal("The window cannot be loaded, so no test of it can run.");
    QVERIFY(QTest::qWaitForWindowActive(window()));
    prefer("language", "en");
}

void WindowDriver::prefer(const char* key, const QVariant& value) {
    QVERIFY2(workspace_.choices()->setProperty(key, value), key);
    settle();
}

void WindowDriver::present() {
    const QSize size = window()->size();
    workspace_.setPresenting(true);
    window()->showNormal();
    window()->resize(size);
    settle();
    QTRY_COMPARE(window()->contentItem()->size(), size);
}

Desk& WindowDriver::desk() {
    Desk* shown = workspace_.modes()->current()->sessionDesk();
    [&] { QVERIFY2(shown, "Neither Watch nor Play is open."); }();
    return shown != nullptr ? *shown : *mode<Mode>("watch").sessionDesk();
}

void WindowDriver::enter(const QString& mode) {
    workspace_.modes()->open(mode);
    settle();
}

void WindowDriver::settle() {
    for (int round = 0; round < 2; ++round) {
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // Draws a frame now, which is when Qt Quick lays things out.
        QEvent frame(QEvent::UpdateRequest);
        QCoreApplication::sendEvent(window(), &frame);
    }
}

QList<QQuickItem*> WindowDriver::frontItems() const {
    const QList<QQuickItem*> items = visibleItems(window()->contentItem());
    const auto dialog = std::ranges::find_if(
        items, [](QQuickItem* each) { return each->inherits("QQuickPopupItem"); });
    return dialog == items.end() ? items : visibleItems(*dialog);
}

QQuickItem* WindowDriver::find(const QString& name) {
    const QList<QQuickItem*> items = visibleItems(window()->contentItem());
    const auto found = std::ranges::find(items, name, &QQuickItem::objectName);
    return found == items.end() ? nullptr : *found;
}

QQuickItem* WindowDriver::item(const QString& name) {
    settle();
    QQuickItem* found = find(name);
    [&] { QVERIFY2(found, qPrintable("Nothing called " + name + " is visible.")); }();
    return found != nullptr ? found : &standIn_;
}

QPoint WindowDriver::pointIn(const QString& name, qreal across, qreal down) {
    const QQuickItem* target = item(name);
    return target->mapToScene({target->width() * across, target->height() * down}).toPoint();
}

void WindowDriver::click(const QString& name) {
    settle();
    for (const QString opener : {"more", "menu"}) {
        if (find(name) != nullptr || find("closeSheet") != nullptr)
            break;
        click(pointIn(opener));
        const QPointer<QQuickItem> closer = find("closeSheet");
        const bool isThere = find(name) != nullptr;
        if (isThere)
            click(pointIn(name));
        if (closer && closer == find("closeSheet"))
            click(pointIn("closeSheet"));
        if (isThere)
            return;
    }
    click(pointIn(name));
}

void WindowDriver::click(QPoint at, Qt::MouseButton button) {
    QTest::mouseClick(window(), button, {}, at);
    settle();
}

void WindowDriver::drag(QPoint from, QPoint to, Qt::MouseButton button) {
    QTest::mousePress(window(), button, {}, from);
    QTest::mouseMove(window(), (from + to) / 2);
    QTest::mouseMove(window(), to);
    QTest::mouseRelease(window(), button, {}, to);
    settle();
}

void WindowDriver::touch(QPoint from, QPoint to) {
    QTest::touchEvent(window(), touchScreen_).press(0, from);
    if (from != to) {
        QTest::touchEvent(window(), touchScreen_).move(0, (from + to) / 2);
        QTest::touchEvent(window(), touchScreen_).move(0, to);
    }
    QTest::touchEvent(window(), touchScreen_).release(0, to);
    settle();
}

void WindowDriver::key(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(window(), key, modifiers);
    settle();
}

void WindowDriver::type(const QString& keys) {
    for (const QChar character : keys)
        QTest::keyClick(window(), character.toLatin1());
    settle();
}

void WindowDriver::photograph(const QString& name) {
    const QString folder = qEnvironmentVariable("HANOI_SCREENSHOTS");
    settle();
    if (!folder.isEmpty())
        window()->grabWindow().save(folder + '/' + name + ".png");
}

} // namespace hanoi
