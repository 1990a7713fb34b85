import QtQuick
import HanoiLab
import HanoiLab.Models

// One kind of step, backwards and forwards.
ButtonGroupRow {
    id: root

    property string text
    property bool canGoBack: true
    property bool canGoOn: true

    signal stepped(bool forwards)

    PushButton {
        objectName: root.objectName + "Back"
        flat: true
        glyph: "back"
        spoken: qsTr("%1, backwards").arg(root.text)
        enabled: root.canGoBack
        autoRepeat: true
        onClicked: root.stepped(false)
    }
    Rectangle {
        y: Metrics.gap
        width: Metrics.stroke
        height: Metrics.touch - 2 * y
        color: Colours.line
    }
    PushButton {
        objectName: root.objectName + "On"
        flat: true
        text: root.text
        glyph: "on"
        glyphAfter: true
        leftPadding: Metrics.px(Metrics.wide ? 14 : 9)
        rightPadding: Metrics.px(Metrics.wide ? 6 : 1)
        enabled: root.canGoOn
        autoRepeat: true
        onClicked: root.stepped(true)
    }
}
