import QtQuick
import HanoiLab

PushButton {
    property bool playing: false

    objectName: "playPause"
    implicitWidth: Metrics.px(88)
    glyph: playing ? "pause" : "play"
    spoken: playing ? qsTr("Pause") : qsTr("Play", "a replay")
    highlighted: true
}
