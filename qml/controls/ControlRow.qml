import QtQuick
import QtQuick.Layouts
import HanoiLab

// A page's one row of controls, in the middle of the room between the window's own buttons.
Item {
    id: root

    default property alias controls: row.data
    // If set, this control stays in the middle as others come and go.
    property Item pivot
    readonly property real room: width - Metrics.leftCorner - Metrics.rightCorner
    readonly property real middle: pivot && pivot.visible ? pivot.x + pivot.width / 2 : row.width / 2

    Layout.fillWidth: true
    implicitHeight: Metrics.touch

    Row {
        id: row

        x: Math.round(Math.max(Metrics.leftCorner, Math.min(root.width / 2 - root.middle, root.width - Metrics.rightCorner - width)))
        spacing: Metrics.px(Metrics.wide ? 16 : 10)
        scale: Math.min(1, root.room / Math.max(1, width))
        transformOrigin: Item.Left
    }
}
