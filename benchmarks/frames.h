#pragma once

#include <QElapsedTimer>
#include <QEventLoop>
#include <QGuiApplication>
#include <QQmlComponent>
#include <QQuickItem>
#include <QQuickWindow>
#include <QScreen>
#include <QTimer>
#include <cstdio>

// What the two window benchmarks measure in the same way. Each prints one line of figures.
namespace hanoi::bench {

inline void wait(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

inline int report(double figure, double second = 0) {
    std::printf("%f %f\n", figure, second);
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

inline QSize windowSize() {
    return QGuiApplication::primaryScreen()->size();
}

// Reports the 99th percentiles of the milliseconds from frame to frame, and of those that a frame
// takes to make and show. A moving rectangle keeps frames coming between two moves.
inline int reportSlowFrames(QQuickWindow& window) {
    QQmlComponent component(qmlEngine(&window));
    component.setData("import QtQuick\nRectangle { width: 40; height: 10; color: 'red'\n"
                      "NumberAnimation on x { from: 0; to: 1800; duration: 3000; loops: -1 } }",
                      {});
    const std::unique_ptr<QQuickItem> rectangle(qobject_cast<QQuickItem*>(component.create()));
    rectangle->setParentItem(window.contentItem());
    wait(500);
    std::vector<double> intervals;
    std::vector<double> making;
    QElapsedTimer sinceLast;
    QElapsedTimer sinceBegun;
    sinceLast.start();
    QObject::connect(&window, &QQuickWindow::afterAnimating, rectangle.get(),
                     [&] { sinceBegun.start(); });
    QObject::connect(&window, &QQuickWindow::frameSwapped, rectangle.get(), [&] {
        intervals.push_back(static_cast<double>(sinceLast.nsecsElapsed()) / 1e6);
        making.push_back(static_cast<double>(sinceBegun.nsecsElapsed()) / 1e6);
        sinceLast.start();
    });
    wait(4000);
    return report(percentile(intervals, 99), percentile(making, 99));
}

} // namespace hanoi::bench
