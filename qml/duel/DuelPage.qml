import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Page {
    id: root

    required property Workspace workspace
    readonly property DuelModel duel: workspace.duel
    readonly property int places: duel.left.board.isRings ? workspace.setup.size : workspace.setup.pegs

    onKeyPressed: event => {
        event.accepted = true;
        if (!duel.comparing)
            event.accepted = leftSide.takeKey(event) || rightSide.takeKey(event);
        else if (goesOn(event) || goesBack(event))
            duel.step(goesOn(event));
        else if (event.key === Qt.Key_Space)
            duel.togglePlaying();
        else
            event.accepted = false;
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        Header {
            Layout.fillWidth: true
            heading: root.duel.left.heading
            subheading: root.duel.left.subheading
        }
        RowLayout {
            spacing: Metrics.pad

            DuelSide {
                id: leftSide

                duel: root.duel
                side: 0
                places: root.places
            }
            DuelSide {
                id: rightSide

                duel: root.duel
                side: 1
                places: root.places
            }
        }
        Card {
            Layout.fillWidth: true
            Layout.preferredHeight: Metrics.px(220)
            visible: root.duel.judging
            heading: root.duel.left.play.exact ? qsTr("Moves to go", "title") : qsTr("Moves to go, at most", "title")

            PlotView {
                anchors.fill: parent
                plot: root.duel.plot
            }
        }
        Narration {
            Layout.fillWidth: true
            visible: root.duel.comparing
            text: root.duel.parting
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.fillWidth: false
            Layout.alignment: Qt.AlignHCenter
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            PlayPauseButton {
                visible: root.duel.comparing
                playing: root.duel.playing
                onClicked: root.duel.togglePlaying()
            }
            Stepper {
                objectName: "move"
                visible: root.duel.comparing
                text: qsTr("Move")
                onStepped: forwards => root.duel.step(forwards)
            }
            PushButton {
                objectName: "compareDuel"
                text: root.duel.comparing ? qsTr("Back to the boards") : qsTr("Compare the two")
                highlighted: !root.duel.comparing
                onClicked: root.duel.comparing = !root.duel.comparing
            }
            PushButton {
                objectName: "onePlayer"
                text: qsTr("One player")
                onClicked: root.workspace.page = Workspace.Play
            }
        }
    }
}
