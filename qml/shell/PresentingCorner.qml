import QtQuick
import HanoiLab

// All that is left of the navigation bar while presenting.
Row {
    id: root

    property bool barShown: false

    signal leaveAsked

    spacing: Metrics.px(8)

    PushButton {
        objectName: "showBar"
        glyph: "more"
        spoken: qsTr("More controls")
        highlighted: root.barShown
        onClicked: root.barShown = !root.barShown
    }
    PushButton {
        objectName: "leave"
        glyph: "leave"
        spoken: qsTr("Leave full screen")
        onClicked: root.leaveAsked()
    }
}
