pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property SplitsPaneModel pane

    caption: pane.caption

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(4)

        PlotView {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: root.pane.complete
            plot: root.pane.plot
        }
        RowLayout {
            Layout.fillHeight: false
            spacing: Metrics.px(6)

            LayoutRepeater {
                model: root.pane.splits

                Choice {
                    id: split

                    required property int parked
                    required property string total
                    required chosen

                    objectName: "split" + parked
                    Layout.fillWidth: true
                    Layout.preferredWidth: 1
                    Layout.preferredHeight: Metrics.large * 2.7
                    ground: Colours.page
                    spoken: "k = " + parked + ": " + total
                    onClicked: root.pane.choose(parked)

                    Words {
                        anchors.fill: parent
                        anchors.margins: Metrics.px(3)
                        text: "k = " + split.parked + "\n" + split.total
                        color: split.chosen ? Colours.accent : Colours.ink
                        font.pixelSize: Metrics.large
                        fontSizeMode: Text.HorizontalFit
                        lineHeight: 0.82
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
            }
        }
    }
}
