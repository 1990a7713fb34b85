pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The first screen: the lessons, and the puzzles under them.
Page {
    id: root

    required property Workspace workspace
    readonly property LessonsModel lessons: workspace.lessons
    readonly property int spacing: Metrics.px(8)
    // The lesson that the arrow keys have reached.
    property int pointed: -1

    onKeyPressed: event => {
        event.accepted = true;
        if (goesOn(event) || goesBack(event))
            pointed = Math.max(0, Math.min(covers.count - 1, pointed + (goesOn(event) ? 1 : -1)));
        else if (pointed >= 0 && [Qt.Key_Return, Qt.Key_Enter, Qt.Key_Space].includes(event.key))
            (covers.itemAt(pointed) as LessonCover).clicked();
        else
            event.accepted = false;
    }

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
            id: covers

            model: root.lessons.shelf

            LessonCover {
                width: Math.floor((root.width - 2 * grid.spacing) / 3)
                height: Math.floor((grid.room - 2 * grid.spacing) / 3)
                pointed: index === root.pointed
                onClicked: root.lessons.openLesson(lesson)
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
        PushButton {
            objectName: "ownLesson"
            Layout.maximumWidth: root.width * 0.4
            clip: true
            visible: text !== ""
            text: root.lessons.ownLesson
            onClicked: root.lessons.openOwnLesson()
        }
        PushButton {
            objectName: "openLessonFile"
            text: qsTr("Open a lesson file…")
            onClicked: files.chooseFile()
        }
    }
    PuzzleStrip {
        id: strip

        y: root.height - height
        width: root.width - Metrics.corner
        height: Metrics.px(Metrics.bilingual ? 190 : 170)
        setup: root.workspace.setup
        onPicked: root.workspace.page = Workspace.Play
    }
    FileChooser {
        id: files

        title: qsTr("Open a lesson file")
        filter: qsTr("Lessons") + " (*.json *.lesson)"
        onChosen: file => root.lessons.openUrl(file)
    }
}
