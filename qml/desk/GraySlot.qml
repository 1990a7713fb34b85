import QtQuick
import HanoiLab
import HanoiLab.Models

PaneSlot {
    required property SessionMode mode

    band: 1
    // In the width of a letter, as for the code and the stack beside it.
    across: (Metrics.bilingual ? 32 : 17) + 1.2 * Math.min(Math.max(9, mode.setup.size), 16)
    source: Qt.resolvedUrl("GrayPane.qml")
    given: mode.desk.gray
    givenAs: "gray"
}
