import QtQuick
import HanoiLab
import HanoiLab.Models

ActionButton {
    required property TransportModel transport

    name: "playPause"
    glyph: transport.playing ? "pause" : "play"
}
