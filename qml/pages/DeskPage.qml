import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Watch and Play.
Page {
    id: root

    required property Desk desk
    required property SetupModel setup

    signal duelAsked

    function watchKey(event: KeyPress): bool {
        const forwards = !(event.modifiers & Qt.ShiftModifier);
        if (goesOn(event) || goesBack(event)) {
            desk.watch.advance(goesOn(event));
            return true;
        }
        switch (event.key) {
        case Qt.Key_Space:
            if (Metrics.presenting)
                desk.watch.advance(forwards);
            else if (!event.isAutoRepeat)
                desk.watch.togglePlaying();
            return true;
        case Qt.Key_P: if (!event.isAutoRepeat) desk.watch.togglePlaying(); return true;
        case Qt.Key_M: desk.watch.step(WatchControl.ByMove, forwards); return true;
        case Qt.Key_I: desk.watch.step(WatchControl.In, forwards); return true;
        case Qt.Key_O: desk.watch.step(WatchControl.Over, forwards); return true;
        case Qt.Key_U: desk.watch.step(WatchControl.Out, forwards); return true;
        case Qt.Key_Home: desk.watch.scrub(0); return true;
        case Qt.Key_End: desk.watch.scrub(1); return true;
        case Qt.Key_G: watchBar.askForMove(); return true;
        }
        return false;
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
            setup: root.setup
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
        PlayBar {
            Layout.fillHeight: false
            Layout.rightMargin: Metrics.corner
            visible: root.desk.isPlay
            desk: root.desk
            onDuelAsked: root.duelAsked()
        }
    }
}
