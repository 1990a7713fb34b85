#pragma once

#include <QPointer>
#include <QWindow>
#include <QtQml/qqmlregistration.h>
#include <optional>

namespace hanoi {

// Which of these screens the class cannot see, while the lesson is on the one at `projector`. There
// is none where all mirror it, nor on Wayland, where a window cannot choose its screen.
std::optional<qsizetype> privateScreen(const QList<QRect>& screens, const QRect& projector,
                                       const QString& platform);

// Keeps the window of the teacher's notes on a private screen, and hidden whenever there is none.
class NotesScreen : public QObject {
    Q_OBJECT
    QML_ELEMENT

public:
    NotesScreen();

    Q_INVOKABLE void begin(QWindow* notes, QWindow* lesson);

private:
    void watch(const QScreen* screen);
    void placeSoon();
    void place();

    QPointer<QWindow> notes_;
    QPointer<QWindow> lesson_;
};

} // namespace hanoi
