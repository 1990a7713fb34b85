import QtQuick
import HanoiLab
import HanoiLab.Models

// From another mode it leads back to the open lesson; from that lesson, to the list of them all.
Choice {
    required property Workspace workspace
    readonly property bool leadsBack: !highlighted && workspace.lessons.isOpen

    objectName: "lessonsMode"
    text: qsTr("Lessons")
    glyph: leadsBack ? "undo" : ""
    spoken: leadsBack ? qsTr("Back to the lesson") : text
    highlighted: workspace.page === Workspace.Lessons
    onClicked: {
        if (highlighted)
            workspace.lessons.close();
        else
            workspace.page = Workspace.Lessons;
    }
}
