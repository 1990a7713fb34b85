import QtQuick
import HanoiLab
import HanoiLab.Models

// Answers "Save as a file…".
FileChooser {
    id: root

    required property LessonsMode mode

    title: qsTr("Save the lesson with its pictures")
    filter: qsTr("Lessons") + " (*.lesson)"
    onChosen: file => mode.saveLessonFile(file)

    OnAction {
        action: root.mode.actions.named("saveLessonFile")
        onTriggered: root.chooseNewFile(root.mode.suggestedLessonFile())
    }
}
