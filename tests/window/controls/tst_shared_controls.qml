import QtQuick
import QtTest
import HanoiLab

Item {
    id: root

    width: 1920
    height: 1080

    NumberPad {
        id: pad

        initial: "12"
        onEntered: typed => settle(typed === "99" ? "Too many" : "")
    }
    Timeline {
        id: timeline

        width: 432
        fraction: 0.25
    }
    Words {
        id: markup

        y: 100
        text: "<b>x</b>"
    }
    Words {
        id: letter

        y: 200
        text: "x"
    }
    SignalSpy {
        id: entries

        target: pad
        signalName: "entered"
    }
    TestCase {
        function press(name) {
            for (const item of descendants(pad.contentItem)) {
                if (item.objectName === name)
                    mouseClick(item);
            }
        }

        function descendants(item) {
            let found = [item];
            for (let index = 0; index < item.children.length; ++index)
                found = found.concat(descendants(item.children[index]));
            return found;
        }

        function test_keypad_replaces_erases_and_keeps_a_refused_number() {
            pad.open();
            tryCompare(pad, "opened", true);
            waitForRendering(pad.contentItem);
            for (const name of ["key9", "key5", "keyerase", "key9", "keyok"])
                press(name);
            compare(entries.signalArguments[0][0], "99");
            compare(pad.objection, "Too many");
            verify(pad.opened);
            press("key7");
            press("keyok");
            compare(entries.signalArguments[1][0], "7");
            tryCompare(pad, "visible", false);
        }

        function test_timeline_reports_where_it_is_pressed() {
            mouseClick(timeline, 316, 30);
            fuzzyCompare(timeline.value, 0.75, 0.01);
            timeline.fraction = 0.5;
            compare(timeline.value, 0.5);
        }

        function test_markup_stays_text() {
            verify(markup.implicitWidth > 4 * letter.implicitWidth);
        }

        name: "SharedControls"
        when: windowShown
    }
}
