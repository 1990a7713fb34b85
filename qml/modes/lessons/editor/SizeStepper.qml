import QtQuick
import HanoiLab

// A size between its − and its +.
Row {
    id: root

    property string name
    property alias text: size.text
    property bool canShrink: true
    property bool canGrow: true

    signal stepped(int by)

    PushButton {
        objectName: root.name + "Smaller"
        width: Metrics.touch
        glyph: "minus"
        spoken: qsTr("One size down")
        enabled: root.canShrink
        autoRepeat: true
        onClicked: root.stepped(-1)
    }
    Words {
        id: size

        objectName: root.name + "Size"
        width: Math.max(Metrics.px(64), implicitWidth + Metrics.pad)
        height: Metrics.touch
        font.pixelSize: Metrics.px(32)
        font.bold: true
        horizontalAlignment: Text.AlignHCenter
    }
    PushButton {
        objectName: root.name + "Larger"
        width: Metrics.touch
        glyph: "plus"
        spoken: qsTr("One size up")
        enabled: root.canGrow
        autoRepeat: true
        onClicked: root.stepped(1)
    }
}
