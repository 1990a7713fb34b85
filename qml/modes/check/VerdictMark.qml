import QtQuick
import HanoiLab
import HanoiLab.Models

// A sign in a disc, so that a verdict is never told by colour alone.
Rectangle {
    id: root

    property int mood: Tone.Neutral
    property string sign

    implicitWidth: Metrics.px(32)
    implicitHeight: implicitWidth
    radius: width / 2
    color: mood === Tone.Good ? Colours.good : mood === Tone.Warning ? Colours.warning : Colours.muted

    Icon {
        anchors.centerIn: parent
        width: root.width * 0.72
        name: root.sign
        colour: Colours.card
    }
}
