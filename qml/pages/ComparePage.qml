pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Page {
    id: root

    required property Workspace workspace
    readonly property Comparison comparison: workspace.comparison

    onKeyPressed: event => {
        event.accepted = true;
        if (event.key === Qt.Key_Space)
            comparison.togglePlaying();
        else if (goesOn(event) || goesBack(event))
            comparison.step(goesOn(event));
        else if (event.key === Qt.Key_Home || event.key === Qt.Key_End)
            comparison.scrub(event.key === Qt.Key_End ? 1 : 0);
        else
            event.accepted = false;
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Compare methods", "title")
            subheading: root.comparison.subheading
        }
        GridLayout {
            columns: 2
            rowSpacing: Metrics.gap
            columnSpacing: Metrics.gap

            LanePane {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 115
                lane: root.comparison.left
            }
            LanePane {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 115
                lane: root.comparison.right
            }
            SplitsPane {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 100
                comparison: root.comparison
            }
            Card {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 100
                heading: qsTr("Moves against discs (* best known, not proven)")

                PlotView {
                    anchors.fill: parent
                    plot: root.comparison.growthPlot
                }
            }
        }
        Narration {
            Layout.fillWidth: true
            text: root.comparison.verdict
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            PlayPauseButton {
                playing: root.comparison.playing
                onClicked: root.comparison.togglePlaying()
            }
            Stepper {
                objectName: "move"
                text: qsTr("Move")
                onStepped: forwards => root.comparison.step(forwards)
            }
            Timeline {
                objectName: "raceTimeline"
                Layout.fillWidth: true
                fraction: root.comparison.fraction
                onMoved: root.comparison.scrub(value)
            }
            SpeedButton {
                preferences: root.workspace.preferences
            }
            PushButton {
                objectName: "swap"
                glyph: "swap"
                spoken: qsTr("Swap the two boards")
                onClicked: root.comparison.swapLanes()
            }
            LayoutRepeater {
                model: root.workspace.setup.methods

                PushButton {
                    required property int index
                    required property string name

                    text: name
                    onClicked: root.comparison.raceMethod(index)
                }
            }
            PushButton {
                objectName: "adopt"
                text: qsTr("See its tree")
                onClicked: {
                    root.comparison.adoptRight();
                    root.workspace.page = Workspace.Watch;
                }
            }
        }
    }
}
