import QtQuick
import HanoiLab
import HanoiLab.Models

Choice {
    required property Workspace workspace

    objectName: "lessonsMode"
    text: qsTr("Lessons")
    highlighted: workspace.page === Workspace.Lessons
    onClicked: workspace.page = Workspace.Lessons
}
