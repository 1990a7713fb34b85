import QtQuick
import HanoiLab
import HanoiLab.Models

// What is wrong with the page, or is otherwise to be known of it, and the one tap that settles it.
Rectangle {
    id: root

    required property LessonEditor editor
    readonly property color colour: editor.alertIsFault ? Colours.warning : Colours.accent

    implicitHeight: Math.max(Metrics.touch, words.implicitHeight) + Metrics.px(12)
    visible: editor.alert !== ""
    radius: Metrics.touch / 2
    color: editor.alertIsFault ? Colours.warningSoft : Colours.accentSoft
    border.color: colour
    border.width: Metrics.stroke
    Accessible.role: Accessible.AlertMessage
    Accessible.name: editor.alert

    Words {
        id: words

        objectName: "editorAlert"
        x: Metrics.px(32)
        anchors.verticalCenter: parent.verticalCenter
        width: remedy.x - x - Metrics.gap
        text: root.editor.alert
        lineHeight: 0.88
        wrapMode: Text.Wrap
    }
    PushButton {
        id: remedy

        objectName: "remedy"
        x: parent.width - width - Metrics.px(6)
        anchors.verticalCenter: parent.verticalCenter
        text: root.editor.remedy
        ink: root.colour
        onClicked: root.editor.applyRemedy()
    }
}
