import QtQuick
import HanoiLab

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
    PushButton {
        objectName: root.objectName + "On"
        flat: true
        text: root.text
        glyph: "on"
        glyphAfter: true
        leftPadding: Metrics.px(6)
        rightPadding: Metrics.px(8)
        enabled: root.canGoOn
        autoRepeat: true
        onClicked: root.stepped(true)
    }
}
