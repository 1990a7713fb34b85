pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Window {
    id: root

    required property Workspace workspace
    readonly property url pageFile: Qt.resolvedUrl("../" + fileOf(workspace.page))
    // Qt reads the page on its own thread while the rest of the window is made.
    readonly property Component pageAhead: Qt.createComponent(pageFile, Component.Asynchronous)
    property bool blanked: false

    function fileOf(page: int): string {
        switch (page) {
        case Workspace.Compare: return "pages/ComparePage.qml";
        case Workspace.Guide: return "pages/GuidePage.qml";
        case Workspace.Lessons: return workspace.lessons.isOpen ? "lessons/LessonView.qml" : "lessons/LessonShelf.qml";
        case Workspace.Build: return "build/BuildPage.qml";
        case Workspace.Check: return "check/CheckPage.qml";
        case Workspace.Duel: return "duel/DuelPage.qml";
        default: return "pages/DeskPage.qml";
        }
    }

    // The keys that work on every page, once the page has passed them over.
    function windowKey(event: KeyPress): bool {
        if (event.key === Qt.Key_F5 || event.key === Qt.Key_F11)
            workspace.presenting = event.key === Qt.Key_F5 || !workspace.presenting;
        else if (event.key === Qt.Key_Escape && workspace.presenting)
            workspace.presenting = false;
        else if ((event.key === Qt.Key_B || event.key === Qt.Key_Period) && workspace.presenting)
            blanked = !event.isAutoRepeat;
        else if (event.key === Qt.Key_F1)
            dialogs.open(DialogSet.Shortcuts);
        else if (event.key === Qt.Key_L && event.modifiers & Qt.ControlModifier)
            workspace.preferences.nextLanguage();
        else
            return false;
        return true;
    }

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
        Keys.onPressed: event => {
            if (root.blanked) {
                root.blanked = event.isAutoRepeat;
                event.accepted = true;
                return;
            }
            press.key = event.key;
            press.modifiers = event.modifiers;
            press.text = event.text;
            press.isAutoRepeat = event.isAutoRepeat;
            press.accepted = false;
            (pages.item as Page).keyPressed(press);
            event.accepted = press.accepted || root.windowKey(press);
        }

        Lazy {
            id: pages

            Layout.fillWidth: true
            Layout.fillHeight: true
            active: height > 0
            visible: true
            source: root.pageFile
            workspace: root.workspace
        }
        NavigationBar {
            id: navigation

            Layout.fillHeight: false
            Layout.rightMargin: corner.visible ? corner.width + Metrics.px(8) : 0
            visible: !root.workspace.presenting || corner.barShown
            workspace: root.workspace
            onDialogAsked: dialog => dialogs.open(dialog)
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
            onLeaveAsked: root.workspace.presenting = false
        }
    }
    DropArea {
        anchors.fill: parent
        z: -1
        onEntered: drag => drag.accepted = drag.hasUrls
        onDropped: drop => root.workspace.openUrl(drop.urls[0])
    }
    RecoveryOffer {
        anchors.fill: parent
        workspace: root.workspace
    }
    Lazy {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Metrics.pad
        width: Math.min(parent.width - 2 * Metrics.pad, Metrics.px(1300))
        height: item ? item.implicitHeight : 0
        active: root.workspace.notice !== ""
        source: Qt.resolvedUrl("Notice.qml")
        workspace: root.workspace
    }
    Rectangle {
        objectName: "blank"
        anchors.fill: parent
        visible: root.blanked
        color: "black"

        MouseArea {
            anchors.fill: parent
            acceptedButtons: Qt.AllButtons
            onClicked: root.blanked = false
        }
    }

    KeyPress {
        id: press
    }
    Lazy {
        id: dialogs

        function open(dialog: int): void {
            active = true;
            (item as DialogSet).asked(dialog);
        }

        active: false
        source: Qt.resolvedUrl("Dialogs.qml")
        workspace: root.workspace
    }
}
