import QtQuick
import HanoiLab
import HanoiLab.Models

ActionButton {
    required property TransportModel transport

    name: "playPause"
    implicitWidth: Metrics.px(88)
    glyph: transport.playing ? "pause" : "play"
    highlighted: true
}
