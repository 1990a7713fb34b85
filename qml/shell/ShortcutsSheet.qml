pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The keys of the open mode and of the window, from their tables of actions.
Sheet {
    id: root

    required property Workspace workspace

    component Section: Column {
        id: section

        required property string heading
        required property KeyList keys

        Layout.alignment: Qt.AlignTop

        Viewer {
            model: section.keys
            active: root.visible
        }
        Words {
            text: section.heading
            color: Colours.muted
            font.pixelSize: Metrics.small
            font.bold: true
        }
        Repeater {
            model: section.keys.rows

            Row {
                id: entry

                required property string keys
                required property string meaning

                Words {
                    width: Math.max(Metrics.px(190), implicitWidth + Metrics.gap)
                    height: Metrics.px(38)
                    text: entry.keys
                    color: Colours.accent
                    font.pixelSize: Metrics.px(23)
                    font.bold: true
                }
                Words {
                    height: Metrics.px(38)
                    text: entry.meaning
                    font.pixelSize: Metrics.px(23)
                }
            }
        }
    }

    heading: qsTr("Keyboard", "title")

    RowLayout {
        spacing: Metrics.px(50)

        Section {
            heading: root.workspace.modeTitle
            keys: root.workspace.modeKeys
        }
        Section {
            heading: qsTr("Anywhere", "title")
            keys: root.workspace.windowKeys
        }
    }
}
