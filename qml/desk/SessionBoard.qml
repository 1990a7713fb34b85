import QtQuick
import HanoiLab
import HanoiLab.Models

// The board of Watch and Play, with the progress of its table.
BoardPane {
    id: root

    required property SessionMode mode

    desk: mode.desk

    Lazy {
        width: item ? item.implicitWidth : 0
        height: item ? item.implicitHeight : 0
        active: root.mode.tablePercent >= 0
        source: Qt.resolvedUrl("TableProgress.qml")
        given: root.mode
        givenAs: "mode"
    }
}
