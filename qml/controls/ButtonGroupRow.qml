import QtQuick
import HanoiLab
import HanoiLab.Models

// Flat buttons that belong together, in one frame.
Rectangle {
    default property alias buttons: row.data

    implicitWidth: row.implicitWidth
    implicitHeight: Metrics.touch
    radius: Metrics.radius
    color: Colours.card
    border.color: Colours.line
    border.width: Metrics.stroke

    Row {
        id: row
    }
}
