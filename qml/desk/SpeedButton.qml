pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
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

        sourceComponent: Sheet {
            id: speeds

            heading: qsTr("Speed", "title")

            RowLayout {
                spacing: Metrics.px(8)

                Repeater {
                    model: root.preferences.speeds

                    PushButton {
                        required property real modelData

                        objectName: "speed" + modelData
                        Layout.preferredWidth: Metrics.px(104)
                        text: modelData + "×"
                        highlighted: root.preferences.speed === modelData
                        onClicked: {
                            root.preferences.speed = modelData;
                            speeds.close();
                        }
                    }
                }
            }
        }
    }
}
