pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Sheet {
    component Entry: RowLayout {
        id: entry

        required property string keys
        required property string meaning

        spacing: Metrics.gap

        Words {
            Layout.preferredWidth: Metrics.px(190)
            text: entry.keys
            color: Colours.accent
            font.pixelSize: Metrics.px(23)
            font.bold: true
        }
        Words {
            text: entry.meaning
            font.pixelSize: Metrics.px(23)
        }
    }

    component Section: Words {
        Layout.topMargin: Metrics.gap
        color: Colours.muted
        font.pixelSize: Metrics.small
        font.bold: true
    }

    heading: qsTr("Keyboard", "title")

    RowLayout {
        spacing: Metrics.px(50)

        ColumnLayout {
            Layout.alignment: Qt.AlignTop

            Section { text: qsTr("Watch", "title") }
            Entry { keys: qsTr("Space, P"); meaning: qsTr("play or pause") }
            Entry { keys: "→ ↓ PgDn"; meaning: qsTr("go on") }
            Entry { keys: "← ↑ PgUp"; meaning: qsTr("go back") }
            Entry { keys: "M, I, O, U"; meaning: qsTr("move, step in, over, out") }
            Entry { keys: "Shift"; meaning: qsTr("the same, backwards") }
            Entry { keys: "Home, End, G"; meaning: qsTr("start, end, go to a move") }
            Section { text: qsTr("Presenting", "title") }
            Entry { keys: "F5, Esc"; meaning: qsTr("start, leave") }
            Entry { keys: qsTr("Space"); meaning: qsTr("go on") }
            Entry { keys: qsTr("B, full stop"); meaning: qsTr("blank the screen") }
        }
        ColumnLayout {
            Layout.alignment: Qt.AlignTop

            Section { text: qsTr("Play", "title") }
            Entry { keys: "A–H, 1–8"; meaning: qsTr("take from a peg, put on a peg") }
            Entry { keys: "1–64, 0"; meaning: qsTr("a ring; rings 1 and 2 together") }
            Entry { keys: "Esc"; meaning: qsTr("put the disc back") }
            Entry { keys: "←, Ctrl+Z"; meaning: qsTr("undo") }
            Entry { keys: "→, Ctrl+Y"; meaning: qsTr("redo") }
            Entry { keys: "?"; meaning: qsTr("hint") }
            Section { text: qsTr("Anywhere", "title") }
            Entry { keys: "Tab"; meaning: qsTr("the next control") }
            Entry { keys: "← →, Enter"; meaning: qsTr("in the tree: pick a call, go to it") }
            Entry { keys: "Ctrl+L"; meaning: qsTr("change the language") }
            Entry { keys: "F1"; meaning: qsTr("this sheet") }
        }
    }
}
