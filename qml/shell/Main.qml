pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Window {
    id: root

    required property Workspace workspace
    readonly property url pageFile: Qt.resolvedUrl("../modes/" + workspace.modes.page)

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
        property: "leftCorner"
        value: leftCorner.width + Metrics.gap
    }
    Binding {
        target: Metrics
        property: "rightCorner"
        value: more.width + Metrics.gap
    }
    Binding {
        target: Colours
        property: "theme"
        value: root.workspace.preferences.theme
    }

    Item {
        id: column

        anchors.fill: parent
        anchors.margins: Metrics.px(Metrics.wide ? 36 : 20)
        anchors.topMargin: Metrics.px(10)
        anchors.bottomMargin: Metrics.px(16)
        focus: true
        Keys.onPressed: event => event.accepted = root.workspace.press(event.key, event.modifiers, event.text, event.isAutoRepeat)

        Lazy {
            id: offer

            width: parent.width
            height: active && item ? item.implicitHeight : 0
            active: root.workspace.recent.offers > 0 && !root.workspace.presenting
            source: Qt.resolvedUrl("RecoveryOffer.qml")
            given: root.workspace.recent
            givenAs: "recent"
        }
        Lazy {
            id: page

            y: offer.height + (notice.seat ? 0 : notice.height)
            width: parent.width
            height: parent.height - y
            active: height > 0
            visible: true
            source: root.pageFile
            given: root.workspace.modes.current
            givenAs: "mode"
        }
        // Passing news lies on the page's sentence, so that the board stays still. Any other notice
        // takes room of its own above the page.
        Lazy {
            id: notice

            readonly property Item seat: root.workspace.notices.good && Metrics.noticeSeat && Metrics.noticeSeat.visible && Metrics.noticeSeat.implicitHeight >= height ? Metrics.noticeSeat : null

            y: offer.height + (seat ? seat.y + (seat.height - height) / 2 : 0)
            width: parent.width
            height: active && item ? item.implicitHeight : 0
            active: root.workspace.notices.text !== ""
            source: Qt.resolvedUrl("Notice.qml")
            given: root.workspace.notices
            givenAs: "notices"
        }
        Row {
            id: leftCorner

            anchors.bottom: parent.bottom
            spacing: Metrics.px(10)

            ActionButton {
                actions: root.workspace.actions
                name: "menu"
            }
            PushButton {
                objectName: "wayBack"
                visible: spoken !== ""
                glyph: "undo"
                text: Metrics.wide ? qsTr("Lesson") : ""
                spoken: root.workspace.modes.wayBack
                ground: Colours.accentSoft
                ink: Colours.accent
                onClicked: root.workspace.modes.goBack()
            }
        }
        ActionButton {
            id: more

            anchors.right: parent.right
            anchors.bottom: parent.bottom
            actions: root.workspace.actions
            name: "more"
        }
    }
    DropArea {
        anchors.fill: parent
        z: -1
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => root.workspace.openUrl(drop.urls[0])
    }
    Rectangle {
        objectName: "blank"
        anchors.fill: parent
        visible: root.workspace.blanked
        color: "black"

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Input.AllButtons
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
