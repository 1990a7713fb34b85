pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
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

        spacing: Metrics.px(10)

        Viewer {
            model: section.keys
            active: root.visible
        }
        Words {
            text: section.heading
            color: Colours.muted
        }
        Repeater {
            model: section.keys.rows

            Row {
                id: entry

                required property string keys
                required property string meaning

                Accessible.role: Accessible.StaticText
                Accessible.name: keys + " " + meaning

                Bilingual {
                    room: Metrics.px(230)
                    text: entry.keys
                    colour: Colours.accent
                    alignment: Text.AlignLeft
                    font.pixelSize: Metrics.px(24)
                    font.bold: true
                }
                Bilingual {
                    room: Metrics.px(420)
                    text: entry.meaning
                    alignment: Text.AlignLeft
                    font.pixelSize: Metrics.px(24)
                }
            }
        }
    }

    heading: qsTr("Keyboard", "title")

    Item {
        Layout.fillHeight: true
        Layout.preferredWidth: columns.width + Metrics.gap
        Layout.preferredHeight: columns.height

        Flickable {
            id: page

            anchors.fill: parent
            contentHeight: columns.height
            clip: true
            boundsBehavior: Flickable.StopAtBounds

            T.ScrollBar.vertical: ScrollMark {}

            Row {
                id: columns

                spacing: Metrics.px(24)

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
        ScrollKeys {
            view: page
            Accessible.name: root.heading
        }
    }
}
