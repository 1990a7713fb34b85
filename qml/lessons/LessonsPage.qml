pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Page {
    id: root

    required property Workspace workspace

    onKeyPressed: event => (view.item as Page).keyPressed(event)

    Lazy {
        id: view

        anchors.fill: parent
        sourceComponent: root.workspace.lessons.isOpen ? lesson : shelf
    }
    Component {
        id: shelf

        LessonShelf {
            workspace: root.workspace
        }
    }
    Component {
        id: lesson

        LessonView {
            lessons: root.workspace.lessons
        }
    }
}
