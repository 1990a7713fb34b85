import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

RowLayout {
    id: root

    required property LessonsModel lessons
    readonly property LessonPlayer player: lessons.player

    signal overviewAsked
    signal notesAsked

    spacing: Metrics.px(8)

    PushButton {
        objectName: "overview"
        text: qsTr("Pages")
        onClicked: root.overviewAsked()
    }
    PushButton {
        objectName: "notes"
        text: qsTr("Note")
        enabled: root.player.note !== ""
        onClicked: root.notesAsked()
    }
    ButtonGroupRow {
        visible: root.player.hasPuzzle

        PushButton {
            objectName: "watchThis"
            flat: true
            text: qsTr("Watch this")
            onClicked: root.lessons.stepOut(false)
        }
        PushButton {
            objectName: "playThis"
            flat: true
            text: qsTr("Play this")
            onClicked: root.lessons.stepOut(true)
        }
    }
    PushButton {
        objectName: "lessonLink"
        visible: text !== ""
        text: root.player.link
        glyph: "right"
        ink: Colours.accent
        onClicked: root.lessons.followLink()
    }
    Item {
        Layout.fillWidth: true
    }
    PushButton {
        objectName: "lessonBack"
        implicitWidth: Metrics.px(96)
        glyph: "back"
        spoken: qsTr("Back", "in a lesson")
        enabled: !root.player.atStart
        onClicked: root.player.back()
    }
    PushButton {
        objectName: "lessonNext"
        implicitWidth: Metrics.px(230)
        text: root.player.atEnd ? qsTr("Finish") : root.player.asking ? qsTr("Show answer") : root.player.atPageEnd ? qsTr("Next page") : qsTr("Go on")
        glyph: root.player.atEnd ? "tick" : "on"
        glyphAfter: true
        highlighted: true
        onClicked: root.player.atEnd ? root.lessons.finish() : root.player.next()
    }
}
