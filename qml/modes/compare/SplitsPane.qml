pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property CompareMode mode

    heading: qsTr("Total moves if k discs are parked first: pick a k")

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(4)

        PlotView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            plot: root.mode.splitPlot
        }
        Scroller {
            id: table

            Layout.fillWidth: true
            Layout.preferredHeight: Metrics.px(80)
            orientation: ListView.Horizontal
            spacing: Metrics.px(6)
            model: root.mode.splits

            delegate: PushButton {
                id: cell

                required property int parked
                required property string total
                required property bool best
                required property bool chosen

                objectName: "split" + parked
                width: Math.max(Metrics.px(84), amount.implicitWidth + Metrics.pad, (table.width + table.spacing) / table.count - table.spacing)
                height: Metrics.px(70)
                spoken: "k = " + parked + ": " + total
                highlighted: chosen
                onClicked: root.mode.raceSplit(parked)

                Words {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Metrics.px(2)
                    text: "k = " + cell.parked
                    color: cell.chosen ? Colours.card : Colours.muted
                    font.pixelSize: Metrics.px(20)
                }
                Words {
                    id: amount

                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    text: (cell.best ? "★ " : "") + cell.total
                    color: cell.chosen ? Colours.card : cell.best ? Colours.good : Colours.ink
                    font.pixelSize: Metrics.button
                    font.bold: true
                }
            }
        }
    }
}
