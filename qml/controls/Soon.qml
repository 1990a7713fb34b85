import QtQuick

// Fires once things have settled, however often it is started. The qmllint of Qt 6.4 rejects
// Qt.callLater.
Timer {
    interval: 0
}
