pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property PartsPaneModel pane
    readonly property int labelHeight: Metrics.large * 1.5

    caption: pane.caption
    field: pane.field

    Item {
        id: toy

        anchors.fill: parent
        anchors.topMargin: root.labelHeight + Metrics.gap
        anchors.bottomMargin: anchors.topMargin

        Binding {
            target: root.pane
            property: "area"
            value: Qt.size(toy.width, toy.height)
            restoreMode: Binding.RestoreNone
        }
        BoardView {
            anchors.fill: parent
            board: root.pane.board
            picture: true
        }
        Repeater {
            model: root.pane.labels

            Item {
                id: label

                required property string name
                required property point at
                required property bool above
                required property bool hidden
                readonly property real edge: above ? -Metrics.gap : toy.height + Metrics.gap

                x: at.x

                Rectangle {
                    x: -width / 2
                    y: Math.min(label.edge, label.at.y)
                    width: Metrics.px(4)
                    height: Math.abs(label.edge - label.at.y)
                    color: Colours.accent
                }
                Rectangle {
                    x: -radius
                    y: label.at.y - radius
                    width: Metrics.px(18)
                    height: width
                    radius: width / 2
                    color: Colours.accent
                }
                Rectangle {
                    x: Math.max(-label.x, Math.min(-width / 2, toy.width - label.x - width))
                    y: label.edge - (label.above ? height : 0)
                    width: Math.max(height, words.implicitWidth + 2 * Metrics.pad)
                    height: root.labelHeight
                    radius: Metrics.radius
                    color: label.hidden ? Colours.accentSoft : Colours.accent

                    Words {
                        id: words

                        anchors.centerIn: parent
                        text: label.name
                        color: label.hidden ? Colours.accent : Colours.card
                        font.pixelSize: Metrics.large
                    }
                }
            }
        }
    }
}
