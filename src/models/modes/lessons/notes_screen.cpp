#include "models/modes/lessons/notes_screen.h"

#include <QGuiApplication>
#include <QScreen>

namespace hanoi {

std::optional<qsizetype> privateScreen(const QList<QRect>& screens, const QRect& projector,
                                       const QString& platform) {
    const auto apart = std::ranges::find_if(
        screens, [&](const QRect& screen) { return !screen.intersects(projector); });
    if (platform.startsWith("wayland") || apart == screens.end())
        return std::nullopt;
    return apart - screens.begin();
}

NotesScreen::NotesScreen() {
    for (const QScreen* screen : QGuiApplication::screens())
        watch(screen);
    connect(qGuiApp, &QGuiApplication::screenAdded, this, [this](const QScreen* screen) {
        watch(screen);
        placeSoon();
    });
    connect(qGuiApp, &QGuiApplication::screenRemoved, this, &NotesScreen::placeSoon);
}

void NotesScreen::watch(const QScreen* screen) {
    connect(screen, &QScreen::geometryChanged, this, &NotesScreen::placeSoon);
}

void NotesScreen::begin(QWindow* notes, QWindow* lesson) {
    notes_ = notes;
    lesson_ = lesson;
    // Windows gives the keyboard to a window that is shown, even one that does not accept it.
    notes->setProperty("_q_showWithoutActivating", true);
    if (lesson == nullptr)
        return;
    connect(lesson, &QWindow::screenChanged, this, &NotesScreen::placeSoon);
    connect(lesson, &QWindow::visibleChanged, this, &NotesScreen::placeSoon);
    placeSoon();
}

// The notes go at once, before the system can move them to the screen that is left.
void NotesScreen::placeSoon() {
    if (notes_)
        notes_->hide();
    QMetaObject::invokeMethod(this, &NotesScreen::place, Qt::QueuedConnection);
}

void NotesScreen::place() {
    if (!notes_ || !lesson_ || !lesson_->isVisible())
        return;
    const QList<QScreen*> screens = QGuiApplication::screens();
    QList<QRect> places;
    for (const QScreen* screen : screens)
        places.append(screen->geometry());
    const auto chosen =
        privateScreen(places, lesson_->screen()->geometry(), QGuiApplication::platformName());
    if (!chosen)
        return;
    const QRect room = screens[*chosen]->availableGeometry();
    QRect frame({}, room.size() * 0.8);
    frame.moveCenter(room.center());
    notes_->setScreen(screens[*chosen]);
    notes_->setGeometry(frame);
    notes_->setVisible(true);
}

} // namespace hanoi
