import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property GameModel play
    required property bool judging
    required property Preferences preferences

    heading: play.exact ? qsTr("Moves to go", "title") : qsTr("Moves to go, at most", "title")

    implicitHeight: Metrics.px(250)
    tools: CardTool {
        objectName: "toggleJudging"
        visible: !root.play.solved
        text: root.preferences.showJudging ? qsTr("Hide") : qsTr("Reveal")
        onClicked: root.preferences.showJudging = !root.preferences.showJudging
    }

    PlotView {
        anchors.fill: parent
        visible: root.judging
        plot: root.play.plot
    }
    Words {
        anchors.fill: parent
        visible: !root.judging
        text: qsTr("Hidden until you finish.", "prose")
        color: Colours.muted
        font.pixelSize: Metrics.caption
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
}
