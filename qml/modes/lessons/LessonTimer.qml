import QtQuick
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property TimerPaneModel pane
    readonly property color colour: pane.over ? Colours.warning : pane.running ? Colours.accent : Colours.muted

    caption: pane.caption
    field: pane.field

    Words {
        objectName: "countdown"
        x: Metrics.px(44)
        width: parent.width - 2 * x
        height: track.y
        text: root.pane.over ? qsTr("Time is up!", "prose") : root.pane.time
        color: root.colour
        font.pixelSize: Metrics.px(240)
        font.bold: true
        fontSizeMode: Text.Fit
        lineHeight: root.pane.over ? 0.84 : 1
        horizontalAlignment: Text.AlignHCenter
    }
    Rectangle {
        id: track

        x: Metrics.pad
        y: buttons.y - height - Metrics.pad
        width: parent.width - 2 * x
        height: Metrics.px(22)
        radius: height / 2
        color: Colours.line

        Rectangle {
            width: parent.width * root.pane.share
            height: parent.height
            radius: parent.radius
            color: root.colour
        }
    }
    Row {
        id: buttons

        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        spacing: Metrics.gap

        PushButton {
            objectName: "toggleCountdown"
            ground: Colours.page
            glyph: root.pane.running ? "pause" : root.pane.over ? "restart" : "play"
            spoken: root.pane.running ? qsTr("Pause the countdown") : qsTr("Start the countdown")
            onClicked: root.pane.toggle()
        }
        PushButton {
            objectName: "addMinute"
            ground: Colours.page
            glyph: "plus"
            text: qsTr("A minute")
            onClicked: root.pane.addMinute()
        }
    }
}
