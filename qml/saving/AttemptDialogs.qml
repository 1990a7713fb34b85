import QtQuick
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property SavedWork work
    readonly property string filter: qsTr("Saved attempts") + " (*.hanoi)"

    Connections {
        function onSavingAsked(): void {
            saver.chooseNewFile(root.work.suggestedFile());
        }

        function onOpeningAsked(): void {
            opener.chooseFile();
        }

        target: root.work as QtObject
    }
    FileChooser {
        id: saver

        objectName: "attemptSaver"
        title: qsTr("Save the attempt")
        filter: root.filter
        onChosen: place => root.work.save(place)
    }
    FileChooser {
        id: opener

        title: qsTr("Open an attempt")
        filter: root.filter
        onChosen: place => root.work.open(place)
    }
}
