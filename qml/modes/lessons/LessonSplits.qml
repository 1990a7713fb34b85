pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property SplitsPaneModel pane

    caption: pane.caption
    field: pane.field

    Column {
        id: column

        anchors.fill: parent
        anchors.rightMargin: root.caption === "" ? Metrics.px(40) : 0
        spacing: Metrics.px(4)

        Repeater {
            id: rows

            model: root.pane.splits

            Choice {
                id: split

                required property int parked
                required property string total
                required property string sum
                required property real share
                required property bool best
                required chosen
                readonly property int em: Math.max(Metrics.caption, Math.min(Metrics.large, height * 0.66, width / 14))

                objectName: "split" + parked
                width: column.width
                height: (column.height + column.spacing) / rows.count - column.spacing
                ground: split.best ? Colours.goodSoft : Colours.page
                spoken: `k = ${parked}: ${sum} ${total}`
                onClicked: root.pane.choose(parked)

                Words {
                    id: name

                    x: split.em * 0.7
                    height: parent.height
                    text: "k = " + split.parked
                    color: split.chosen ? Colours.accent : Colours.muted
                    font.pixelSize: split.em
                }
                Words {
                    id: working

                    x: name.x + split.em * 2.8
                    width: split.em * 7.6
                    height: parent.height
                    text: split.sum + " " + split.total
                    color: split.best ? Colours.good : Colours.ink
                    font.pixelSize: split.em
                    font.bold: split.best
                    horizontalAlignment: Text.AlignRight
                }
                Rectangle {
                    x: working.x + working.width + split.em * 0.5
                    anchors.verticalCenter: parent.verticalCenter
                    width: Math.max(0, parent.width - x - split.em) * split.share
                    height: split.em * 0.7
                    radius: Metrics.px(6)
                    color: split.best ? Colours.good : Colours.strongLine
                }
            }
        }
    }
}
