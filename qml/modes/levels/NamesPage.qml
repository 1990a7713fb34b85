pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// Who is playing: a tap on a name, or a new one typed.
ColumnLayout {
    id: root

    required property LevelsMode mode

    spacing: Metrics.px(4)

    Header {
        heading: qsTr("Who is playing?", "title")
        subheading: qsTr("Pick a name, and it keeps your stars.", "title")
    }
    Flickable {
        id: view

        readonly property int columns: names.count <= 8 ? 4 : names.count <= 15 ? 5 : 6
        readonly property int rows: Math.ceil(names.count / columns)
        readonly property int across: width / columns
        // Half a row shows that there are more.
        readonly property int down: height / (rows > 3 ? 3.4 : Math.max(1, rows))

        Layout.fillWidth: true
        Layout.fillHeight: true
        contentHeight: rows * down
        clip: true
        interactive: rows > 3
        boundsBehavior: Flickable.StopAtBounds

        T.ScrollBar.vertical: ScrollMark {}

        Repeater {
            id: names

            model: root.mode.pupils.rows

            NameCard {
                required property int index

                x: index % view.columns * view.across + Metrics.px(10)
                y: Math.floor(index / view.columns) * view.down + Metrics.px(10)
                width: view.across - Metrics.px(20)
                height: view.down - Metrics.px(24)
                onClicked: root.mode.pupils.choose(player)
                onActiveFocusChanged: if (activeFocus) view.contentY = Math.max(Math.min(view.contentY, y - Metrics.px(10)), y + height + Metrics.gap - view.height)
            }
        }
    }
    ControlRow {
        Bilingual {
            anchors.verticalCenter: parent.verticalCenter
            text: qsTr("Or type your name")
            colour: Colours.muted
            font.pixelSize: Metrics.caption
            secondSize: Metrics.caption
        }
        Field {
            id: field

            objectName: "newName"
            width: Metrics.px(400)
            maximumLength: root.mode.pupils.longestName
            Accessible.name: qsTr("Or type your name")
            onAccepted: root.mode.pupils.choose(text)
        }
        PushButton {
            objectName: "useName"
            text: qsTr("OK")
            enabled: field.displayText.trim() !== ""
            highlighted: true
            onClicked: root.mode.pupils.choose(field.displayText)
        }
    }
}
