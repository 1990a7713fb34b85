pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The first screen: the lessons, and the puzzles under them.
Item {
    id: root

    required property LessonsMode mode
    readonly property int spacing: Metrics.px(8)

    // Placed by hand: a layout tries each text at several sizes, which slows the program's start.
    Header {
        id: header

        width: parent.width
        heading: qsTr("Hanoi Lab", "title")
        subheading: qsTr("Pick a lesson, or just try a puzzle")
    }
    Grid {
        id: grid

        readonly property real room: between.y - y - root.spacing

        y: header.height + root.spacing
        columns: 3
        spacing: Metrics.gap

        Repeater {
            model: root.mode.shelf

            LessonCover {
                width: Math.floor((root.width - 2 * grid.spacing) / 3)
                height: Math.floor((grid.room - 2 * grid.spacing) / 3)
                pointed: index === root.mode.pointed
                onClicked: root.mode.openLesson(lesson)
            }
        }
    }
    RowLayout {
        id: between

        y: strip.y - height - root.spacing
        width: strip.width
        height: Metrics.touch
        spacing: root.spacing

        Words {
            Layout.fillWidth: true
            Layout.leftMargin: Metrics.px(6)
            text: qsTr("Puzzles to play", "title")
            font.pixelSize: Metrics.px(30)
            font.bold: true
        }
        ActionButton {
            actions: root.mode.actions
            name: "ownLesson"
            Layout.maximumWidth: root.width * 0.4
            clip: true
        }
        ActionButton {
            actions: root.mode.actions
            name: "openLessonFile"
        }
    }
    PuzzleStrip {
        id: strip

        y: root.height - height
        width: root.width - Metrics.corner
        height: Metrics.px(Metrics.bilingual ? 190 : 170)
        setup: root.mode.setup
        onPicked: index => root.mode.tryPuzzle(index)
    }
    FileChooser {
        id: files

        title: qsTr("Open a lesson file")
        filter: qsTr("Lessons") + " (*.json *.lesson)"
        onChosen: file => root.mode.openUrl(file)
    }
    OnAction {
        action: root.mode.actions.named("openLessonFile")
        onTriggered: files.chooseFile()
    }
}
