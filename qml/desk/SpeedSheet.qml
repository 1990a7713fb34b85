pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Sheet {
    id: root

    required property Preferences preferences

    heading: qsTr("Speed", "title")

    Row {
        spacing: Metrics.px(8)

        Repeater {
            model: root.preferences.speeds

            Choice {
                required property real modelData

                objectName: "speed" + modelData
                width: Metrics.px(124)
                text: modelData + "×"
                chosen: root.preferences.speed === modelData
                onClicked: {
                    root.preferences.speed = modelData;
                    root.close();
                }
            }
        }
    }
}
