pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Window {
    id: root

    required property Workspace workspace
    property bool blanked: false

    // The keys that work on every page, once the page has passed them over.
    function windowKey(event: KeyPress): bool {
        if (event.key === Qt.Key_F5 || event.key === Qt.Key_F11)
            workspace.presenting = event.key === Qt.Key_F5 || !workspace.presenting;
        else if (event.key === Qt.Key_Escape && workspace.presenting)
            workspace.presenting = false;
        else if ((event.key === Qt.Key_B || event.key === Qt.Key_Period) && workspace.presenting)
            blanked = !event.isAutoRepeat;
        else if (event.key === Qt.Key_F1)
            shortcuts.open();
        else if (event.key === Qt.Key_L && event.modifiers & Qt.ControlModifier)
            workspace.preferences.nextLanguage();
        else
            return false;
        return true;
    }

    minimumWidth: Metrics.dots(800)
    minimumHeight: Metrics.dots(600)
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
            sourceComponent: {
                switch (root.workspace.page) {
                case Workspace.Compare: return comparePage;
                case Workspace.Guide: return guidePage;
                case Workspace.Lessons: return lessonsPage;
                case Workspace.Build: return buildPage;
                case Workspace.Check: return checkPage;
                case Workspace.Duel: return duelPage;
                default: return deskPage;
                }
            }
        }
        NavigationBar {
            id: navigation

            Layout.fillHeight: false
            Layout.rightMargin: corner.visible ? corner.width + Metrics.px(8) : 0
            visible: !root.workspace.presenting || corner.barShown
            workspace: root.workspace
            onShortcutsAsked: shortcuts.open()
        }
    }
    PresentingCorner {
        id: corner

        anchors.right: column.right
        anchors.bottom: column.bottom
        visible: root.workspace.presenting
        Keys.forwardTo: [column]
        onVisibleChanged: barShown = false
        onLeaveAsked: root.workspace.presenting = false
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
    Notice {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Metrics.pad
        width: Math.min(parent.width - 2 * Metrics.pad, Metrics.px(1300))
        text: root.workspace.notice
        good: root.workspace.noticeIsGood
        onDismissed: root.workspace.dismissNotice()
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
    SheetLoader {
        id: shortcuts

        sourceComponent: ShortcutsSheet {}
    }
    Component {
        id: deskPage

        DeskPage {
            desk: root.workspace.desk
            setup: root.workspace.setup
            onDuelAsked: root.workspace.page = Workspace.Duel
        }
    }
    Component {
        id: comparePage

        ComparePage {
            workspace: root.workspace
        }
    }
    Component {
        id: lessonsPage

        LessonsPage {
            workspace: root.workspace
        }
    }
    Component {
        id: buildPage

        BuildPage {
            workspace: root.workspace
        }
    }
    Component {
        id: checkPage

        CheckPage {
            workspace: root.workspace
        }
    }
    Component {
        id: duelPage

        DuelPage {
            workspace: root.workspace
        }
    }
    Component {
        id: guidePage

        GuidePage {
            desk: root.workspace.desk
            guide: root.workspace.guide
        }
    }
}
