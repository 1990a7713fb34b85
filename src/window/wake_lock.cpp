#include "window/wake_lock.h"

#include "models/shell/workspace.h"

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(QT_DBUS_LIB)
#include <QDBusConnection>
#include <QDBusPendingReply>
#endif

namespace hanoi {

WakeLock::WakeLock(const Workspace& workspace) {
    connect(&workspace, &ViewModel::updated, this,
            [this, &workspace] { want(workspace.mustStayAwake()); });
    want(workspace.mustStayAwake());
}

void WakeLock::want(bool awake) {
    if (std::exchange(wanted_, awake) != awake)
        tellTheSystem();
}

#if defined(Q_OS_WIN)

void WakeLock::tellTheSystem() {
    SetThreadExecutionState(ES_CONTINUOUS |
                            (wanted_ ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
}

#elif defined(QT_DBUS_LIB)

// Nothing waits for the desktop, which may be slow to answer or have no screen saver at all.
void WakeLock::tellTheSystem() {
    const auto call = [](const char* method, const QVariantList& arguments) {
        constexpr auto kService = "org.freedesktop.ScreenSaver";
        QDBusMessage message = QDBusMessage::createMethodCall(
            kService, "/org/freedesktop/ScreenSaver", kService, method);
        message.setArguments(arguments);
        return QDBusConnection::sessionBus().asyncCall(message);
    };
    if (!wanted_ && cookie_)
        call("UnInhibit", {*std::exchange(cookie_, std::nullopt)});
    if (!wanted_ || cookie_ || asking_)
        return;
    asking_ = true;
    const QString reason = Phrase::tr("A lesson is being shown").brief(systemLanguage());
    auto* watcher = new QDBusPendingCallWatcher(call("Inhibit", {"hanoilab", reason}), this);
    connect(watcher, &QDBusPendingCallWatcher::finished, this, [this, watcher] {
        asking_ = false;
        if (const QDBusPendingReply<unsigned> reply = *watcher; reply.isValid()) {
            cookie_ = reply.value();
            tellTheSystem();
        }
        watcher->deleteLater();
    });
}

#else

void WakeLock::tellTheSystem() {}

#endif

} // namespace hanoi
