import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The teacher's notes, on a monitor that the class does not see.
Item {
    id: root

    required property LessonsMode mode
    readonly property LessonPlayer player: mode.player

    Component.onCompleted: soon.restart()

    Soon {
        id: soon

        onTriggered: place.begin(notes, root.Window.window)
    }
    NotesScreen {
        id: place
    }
    Window {
        id: notes

        readonly property int em: Math.max(12, Math.min(height / 24, width / 40))

        objectName: "notesWindow"
        title: qsTr("For the teacher", "title")
        color: Colours.page
        transientParent: null
        // The remote's keys must go on reaching the lesson.
        flags: Qt.Window | Qt.WindowTitleHint | Qt.WindowDoesNotAcceptFocus

        ColumnLayout {
            anchors.fill: parent
            anchors.margins: notes.em
            spacing: notes.em / 2

            Words {
                Layout.fillWidth: true
                text: root.player.title
                font.pixelSize: notes.em * 1.3
                font.bold: true
                wrapMode: Text.Wrap
            }
            Words {
                text: root.player.counter + "  ·  " + root.player.timing
                color: Colours.muted
                font.pixelSize: notes.em
            }
            Words {
                objectName: "teachersNote"
                Layout.fillWidth: true
                Layout.fillHeight: true
                text: root.player.note
                font.pixelSize: notes.em
                fontSizeMode: Text.Fit
                wrapMode: Text.Wrap
                verticalAlignment: Text.AlignTop
            }
            Words {
                Layout.fillWidth: true
                text: root.player.comingAnswer
                color: Colours.good
                font.pixelSize: notes.em * 1.2
                font.bold: true
                wrapMode: Text.Wrap
            }
        }
    }
}
