pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    required property CheckMode mode

    // Dragged text. Files go on to the window.
    DropArea {
        anchors.fill: parent
        onEntered: drag => drag.accepted = drag.hasText && !drag.hasUrls
        onDropped: drop => root.mode.checkText(drop.text)
    }
    Lazy {
        anchors.fill: parent
        sourceComponent: root.mode.view === CheckMode.List ? list : root.mode.view === CheckMode.Class ? table : entry
    }
    BusyCard {
        anchors.centerIn: parent
        doing: qsTr("Checking…", "title")
        cancel: "cancelCheck"
        visible: root.mode.takesLong
        percent: root.mode.percent
        actions: root.mode.actions
    }

    Component {
        id: entry

        CheckEntry {
            mode: root.mode
        }
    }
    Component {
        id: list

        CheckedListView {
            mode: root.mode
        }
    }
    Component {
        id: table

        ClassView {
            mode: root.mode
        }
    }
    SheetLoader {
        id: setup

        sourceComponent: CheckSetupSheet {
            setup: root.mode.setup
        }
    }
    FileChooser {
        id: files

        title: qsTr("Open a move list")
        filter: qsTr("All files") + " (*)"
        onChosen: place => root.mode.open(place)
    }
    FileChooser {
        id: folders

        title: qsTr("Choose the class's folder")
        onChosen: place => root.mode.open(place)
    }
    OnAction {
        action: root.mode.actions.named("checkSetup")
        onTriggered: setup.open()
    }
    OnAction {
        action: root.mode.actions.named("openList")
        onTriggered: files.chooseFile()
    }
    OnAction {
        action: root.mode.actions.named("openFolder")
        onTriggered: folders.chooseFolder()
    }
}
