import QtQuick
import HanoiLab
import HanoiLab.Models

// The map of positions, as tall as the stage. The mode's switch knows which puzzles have one.
PaneSlot {
    required property Mode mode
    required property Desk desk

    aside: true
    // Square, if that takes no more than this share of the width.
    across: 0.4
    wanted: mode.preferences.showMap && mode.actions.named("showMap").offered
    source: Qt.resolvedUrl("MapPane.qml")
    given: desk
    givenAs: "desk"
}
