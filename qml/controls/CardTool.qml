import QtQuick
import HanoiLab
import HanoiLab.Models

// Looks slim, to fit a card's heading, but takes a whole fingertip.
PushButton {
    id: root

    flat: true
    topInset: (Metrics.touch - Metrics.px(38)) / 2
    bottomInset: topInset
    horizontalPadding: text === "" ? 0 : Metrics.px(12)
    font.pixelSize: Metrics.small
    ink: highlighted ? Colours.card : Colours.accent
}
