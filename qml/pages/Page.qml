import QtQuick
import HanoiLab
import HanoiLab.Models

// What fills the window above the navigation bar. It hears the keys that no control wanted.
Item {
    signal keyPressed(KeyPress event)

    // A presenter's remote sends any of these.
    function goesOn(event: KeyPress): bool {
        return event.key === Qt.Key_Right || event.key === Qt.Key_Down || event.key === Qt.Key_PageDown;
    }

    function goesBack(event: KeyPress): bool {
        return event.key === Qt.Key_Left || event.key === Qt.Key_Up || event.key === Qt.Key_PageUp || event.key === Qt.Key_Backspace;
    }

    // The keys of a replay. Returns whether this was one of them.
    function steer(watch: WatchControl, event: KeyPress): bool {
        const forwards = !(event.modifiers & Qt.ShiftModifier);
        if (goesOn(event) || goesBack(event)) {
            watch.advance(goesOn(event));
            return true;
        }
        switch (event.key) {
        case Qt.Key_Space:
            if (Metrics.presenting)
                watch.advance(forwards);
            else if (!event.isAutoRepeat)
                watch.togglePlaying();
            return true;
        case Qt.Key_P: if (!event.isAutoRepeat) watch.togglePlaying(); return true;
        case Qt.Key_M: watch.step(WatchControl.ByMove, forwards); return true;
        case Qt.Key_I: watch.step(WatchControl.In, forwards); return true;
        case Qt.Key_O: watch.step(WatchControl.Over, forwards); return true;
        case Qt.Key_U: watch.step(WatchControl.Out, forwards); return true;
        case Qt.Key_Home: watch.scrub(0); return true;
        case Qt.Key_End: watch.scrub(1); return true;
        }
        return false;
    }
}
