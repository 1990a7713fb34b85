import QtQuick
import HanoiLab
import HanoiLab.Models

// Looks slim, to fit a card's heading, but takes a whole fingertip.
PushButton {
    flat: true
    topInset: (Metrics.touch - Metrics.px(52)) / 2
    bottomInset: topInset
    horizontalPadding: text === "" ? 0 : Metrics.gap
    ink: Colours.accent
}
