pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property CompareMode mode

    heading: qsTr("Moves, parking k discs first")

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
            Layout.preferredHeight: Metrics.px(92)
            orientation: ListView.Horizontal
            T.ScrollBar.horizontal: ScrollMark {}
            spacing: Metrics.px(6)
            model: root.mode.splits
            followed: root.mode.splitInView

            delegate: Choice {
                id: cell

                required property int parked
                required property string total
                required property bool best
                required chosen

                objectName: "split" + parked
                width: Math.max(Metrics.px(112), amount.implicitWidth + Metrics.pad, (table.width + table.spacing) / table.count - table.spacing)
                height: Metrics.px(82)
                ground: Colours.page
                spoken: "k = " + parked + ": " + total
                onClicked: root.mode.raceSplit(parked)

                Words {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Metrics.px(2)
                    text: "k = " + cell.parked
                    color: Colours.muted
                    font.pixelSize: Metrics.button
                }
                Words {
                    id: amount

                    anchors.horizontalCenter: parent.horizontalCenter
                    anchors.bottom: parent.bottom
                    anchors.bottomMargin: Metrics.px(4)
                    text: (cell.best ? "★ " : "") + cell.total
                    color: cell.best ? Colours.good : Colours.ink
                    font.pixelSize: Metrics.button
                    font.bold: true
                }
            }
        }
    }
}
