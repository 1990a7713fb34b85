pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The ways to a first program, while the editor is empty.
Item {
    id: root

    required property ProgramMode mode

    signal pasted

    Column {
        anchors.centerIn: parent
        width: parent.width - 2 * Metrics.pad
        spacing: Metrics.px(26)

        Words {
            width: parent.width
            text: qsTr("Type, paste or drop your program here", "prose")
            font.pixelSize: Metrics.large
            font.bold: true
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
        }
        PushButton {
            objectName: "pasteProgram"
            anchors.horizontalCenter: parent.horizontalCenter
            text: qsTr("Paste")
            ground: Colours.accentSoft
            ink: Colours.accent
            onClicked: root.pasted()
        }
        Words {
            width: parent.width
            topPadding: Metrics.px(40)
            text: qsTr("Or start from the blanks, in", "prose")
            color: Colours.muted
            font.pixelSize: Metrics.caption
            wrapMode: Text.Wrap
            horizontalAlignment: Text.AlignHCenter
        }
        Row {
            anchors.horizontalCenter: parent.horizontalCenter
            spacing: Metrics.gap

            Repeater {
                model: ["py", "c", "cpp"]

                ActionButton {
                    required property string modelData

                    actions: root.mode.actions
                    name: "fromBlanks-" + modelData
                    text: root.mode.actions.named("dialect-" + modelData).title
                    ground: Colours.page
                }
            }
        }
    }
}
