#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickWindow>
#include <QTimer>
#include <cstdio>

// What the two window benchmarks measure in the same way. Each prints one number.
namespace hanoi::bench {

inline void wait(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline int report(double figure) {
    std::printf("%f\n", figure);
    std::fflush(stdout);
    return 0;
}

inline double percentile(std::vector<double> values, int percent) {
    std::ranges::sort(values);
    return values.at(values.size() * percent / 100);
}

inline void waitForFrame(QQuickWindow& window) {
    QEventLoop loop;
    QObject::connect(&window, &QQuickWindow::frameSwapped, &loop, &QEventLoop::quit);
    loop.exec();
}

// Milliseconds from frame to frame. A moving rectangle keeps frames coming between two moves.
inline double slowFrame(QQuickWindow& window) {
    QQmlComponent component(qmlEngine(&window));
    component.setData("import QtQuick\nRectangle { width: 40; height: 10; color: 'red'\n"
                      "NumberAnimation on x { from: 0; to: 1800; duration: 3000; loops: -1 } }",
                      {});
    const std::unique_ptr<QQuickItem> rectangle(qobject_cast<QQuickItem*>(component.create()));
    rectangle->setParentItem(window.contentItem());
    wait(500);
    std::vector<double> intervals;
    QElapsedTimer clock;
    clock.start();
    QObject::connect(&window, &QQuickWindow::frameSwapped, rectangle.get(), [&] {
        intervals.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
        clock.start();
    });
    wait(6000);
    return percentile(intervals, 95);
}

} // namespace hanoi::bench
