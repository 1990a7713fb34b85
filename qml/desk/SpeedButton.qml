import QtQuick
import HanoiLab
import HanoiLab.Models

PushButton {
    id: root

    required property Preferences preferences

    objectName: "speed"
    text: preferences.speed + "×"
    spoken: qsTr("Speed") + " " + text
    onClicked: sheet.open()

    SheetLoader {
        id: sheet

        source: Qt.resolvedUrl("SpeedSheet.qml")
        given: root.preferences
        givenAs: "preferences"
    }
}
