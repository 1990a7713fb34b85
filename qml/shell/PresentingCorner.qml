import QtQuick
import HanoiLab
import HanoiLab.Models

// All that is left of the navigation bar while presenting.
Row {
    id: root

    required property Actions actions
    property bool barShown: false

    spacing: Metrics.px(8)

    PushButton {
        objectName: "showBar"
        glyph: "more"
        spoken: qsTr("More controls")
        highlighted: root.barShown
        onClicked: root.barShown = !root.barShown
    }
    ActionButton {
        actions: root.actions
        name: "leave"
    }
}
