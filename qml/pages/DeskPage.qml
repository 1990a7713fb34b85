pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Watch and Play.
Page {
    id: root

    required property Workspace workspace
    readonly property Desk desk: workspace.desk

    function watchKey(event: KeyPress): bool {
        if (event.key !== Qt.Key_G)
            return steer(desk.watch, event);
        watchBar.askForMove();
        return true;
    }

    function playKey(event: KeyPress): bool {
        const z = event.key === Qt.Key_Z;
        if ((z && !(event.modifiers & Qt.ShiftModifier)) || goesBack(event))
            desk.play.undo();
        else if (z || goesOn(event) || event.key === Qt.Key_Y)
            desk.play.redo();
        else if (event.key === Qt.Key_Home)
            desk.play.restart();
        else if (event.key === Qt.Key_Question || event.key === Qt.Key_Slash)
            desk.play.hint();
        else
            return false;
        return true;
    }

    onKeyPressed: event => {
        event.accepted = desk.isPlay ? playKey(event) : watchKey(event);
        if (!event.accepted)
            panes.handleKey(event);
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        Header {
            Layout.fillWidth: true
            heading: root.desk.heading
            subheading: root.desk.subheading
            counter: root.desk.counter
            note: root.desk.counterNote
        }
        DeskPanes {
            id: panes

            desk: root.desk
            setup: root.workspace.setup
        }
        Narration {
            Layout.fillWidth: true
            text: root.desk.narration
            tone: root.desk.tone
        }
        WatchBar {
            id: watchBar

            Layout.fillHeight: false
            visible: !root.desk.isPlay
            desk: root.desk
        }
        Lazy {
            Layout.fillWidth: true
            Layout.preferredHeight: Metrics.touch
            Layout.rightMargin: Metrics.corner
            active: root.desk.isPlay

            sourceComponent: PlayBar {
                desk: root.desk
                onDuelAsked: root.workspace.page = Workspace.Duel
            }
        }
    }
}
