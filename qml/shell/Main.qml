pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Window {
    id: root

    required property Workspace workspace
    readonly property url pageFile: Qt.resolvedUrl("../modes/" + workspace.modes.page)
    // Qt reads the page on its own thread while the rest of the window is made.
    readonly property Component pageAhead: Qt.createComponent(pageFile, Component.Asynchronous)

    // Not Metrics.dots, which learns the scale factor after newer Qt has applied these.
    minimumWidth: 800 / Screen.devicePixelRatio
    minimumHeight: 600 / Screen.devicePixelRatio
    color: Colours.page
    title: qsTr("Hanoi Lab", "title")
    onActiveFocusItemChanged: keeper.follow(activeFocusItem)

    FocusKeeper {
        id: keeper

        home: column
    }
    Binding {
        target: Metrics
        property: "density"
        value: column.Screen.devicePixelRatio
    }
    Binding {
        target: Metrics
        property: "window"
        value: Qt.size(root.width, root.height)
    }
    Binding {
        target: Metrics
        property: "presenting"
        value: root.workspace.presenting
    }
    Binding {
        target: Metrics
        property: "bilingual"
        value: root.workspace.preferences.language === "both"
    }
    Binding {
        target: Metrics
        property: "corner"
        value: navigation.visible ? 0 : corner.width + Metrics.px(8)
    }
    Binding {
        target: Colours
        property: "theme"
        value: root.workspace.preferences.theme
    }

    ColumnLayout {
        id: column

        anchors.fill: parent
        anchors.margins: Metrics.pad
        anchors.topMargin: Metrics.px(6)
        anchors.bottomMargin: Metrics.gap
        spacing: Metrics.px(10)
        focus: true
        Keys.onPressed: event => event.accepted = root.workspace.press(event.key, event.modifiers, event.text, event.isAutoRepeat)

        Lazy {
            Layout.fillWidth: true
            Layout.fillHeight: true
            active: height > 0
            visible: true
            source: root.pageFile
            given: root.workspace.modes.current
            givenAs: "mode"
        }
        NavigationBar {
            id: navigation

            Layout.fillHeight: false
            Layout.rightMargin: corner.visible ? corner.width + Metrics.px(8) : 0
            visible: !root.workspace.presenting || corner.barShown
            workspace: root.workspace
        }
    }
    Lazy {
        id: corner

        readonly property bool barShown: item !== null && (item as PresentingCorner).barShown

        anchors.right: column.right
        anchors.bottom: column.bottom
        width: item ? item.implicitWidth : 0
        height: Metrics.touch
        active: root.workspace.presenting
        Keys.forwardTo: [column]

        sourceComponent: PresentingCorner {
            actions: root.workspace.actions
        }
    }
    DropArea {
        anchors.fill: parent
        z: -1
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => root.workspace.openUrl(drop.urls[0])
    }
    Lazy {
        anchors.fill: parent
        active: root.workspace.recent.offers > 0 && !root.workspace.presenting
        source: Qt.resolvedUrl("RecoveryOffer.qml")
        given: root.workspace.recent
        givenAs: "recent"
    }
    Lazy {
        x: column.x
        y: Metrics.px(4)
        width: column.width
        height: item ? item.implicitHeight : 0
        active: root.workspace.notices.text !== ""
        source: Qt.resolvedUrl("Notice.qml")
        given: root.workspace.notices
        givenAs: "notices"
    }
    Rectangle {
        objectName: "blank"
        anchors.fill: parent
        visible: root.workspace.blanked
        color: "black"

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.AllButtons
            onClicked: root.workspace.blanked = false
        }
    }
    // Named by file and not by type, so that Qt need not read it at the start.
    Lazy {
        id: dialogs

        active: false
        source: Qt.resolvedUrl("Dialogs.qml")
        given: root.workspace
        givenAs: "workspace"
    }
    Connections {
        function onDialogAsked(id: string): void {
            dialogs.active = true;
            (dialogs.item as DialogSet).asked(id);
        }

        target: root.workspace
    }
}
