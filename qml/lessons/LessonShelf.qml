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

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(8)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Hanoi Lab", "title")
            subheading: qsTr("Pick a lesson, or just try a puzzle")
        }
        GridLayout {
            columns: 3
            rowSpacing: Metrics.gap
            columnSpacing: Metrics.gap

            LayoutRepeater {
                id: covers

                model: root.lessons.shelf

                LessonCover {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredWidth: 1
                    pointed: index === root.pointed
                    onClicked: root.lessons.openLesson(lesson)
                }
            }
        }
        RowLayout {
            Layout.fillHeight: false
            Layout.rightMargin: Metrics.corner
            spacing: Metrics.px(8)

            Words {
                Layout.fillWidth: true
                Layout.leftMargin: Metrics.px(6)
                text: qsTr("Puzzles to play", "title")
                font.pixelSize: Metrics.px(28)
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
            Layout.fillHeight: false
            Layout.preferredHeight: Metrics.px(Metrics.bilingual ? 190 : 170)
            Layout.rightMargin: Metrics.corner
            setup: root.workspace.setup
            onPicked: root.workspace.page = Workspace.Play
        }
    }
    FileChooser {
        id: files

        title: qsTr("Open a lesson file")
        filter: qsTr("Lessons") + " (*.json *.lesson)"
        onChosen: file => root.lessons.openUrl(file)
    }
}
