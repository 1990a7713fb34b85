import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// One pupil's board, with its own counter, sentence, buttons and keys.
ColumnLayout {
    id: root

    required property DuelModel duel
    required property int side
    // How many pegs or rings there are.
    required property int places
    readonly property Desk desk: side === 0 ? duel.left : duel.right
    readonly property string placeKeys: side === 0 ? "QWERTASDFG" : "YUIOPHJKL;"
    readonly property string undoKey: side === 0 ? "Z" : "M"

    function takeKey(event: KeyPress): bool {
        const key = event.text.toUpperCase();
        const place = key === "" ? 0 : placeKeys.indexOf(key) + 1;
        if (key === undoKey) {
            desk.play.undo();
        } else if (place === 0 || event.isAutoRepeat) {
            return false;
        } else if (desk.board.isRings) {
            duel.turnRing(side, place);
        } else if (place < 10) {
            event.text = String(place);
            pane.handleKey(event);
        }
        return true;
    }

    Layout.preferredWidth: 1
    spacing: Metrics.px(6)

    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        Layout.preferredHeight: Metrics.large * 1.5
        text: (root.side === 0 ? qsTr("Left", "player") : qsTr("Right", "player")) + "  ·  " + root.desk.counter
        color: Colours.accent
        font.pixelSize: Metrics.large
        font.bold: true
        fontSizeMode: Text.HorizontalFit
        horizontalAlignment: Text.AlignHCenter
    }
    BoardPane {
        id: pane

        objectName: "duelBoard" + root.side
        Layout.fillWidth: true
        Layout.fillHeight: true
        enabled: !root.duel.comparing
        desk: root.desk
    }
    Narration {
        Layout.fillWidth: true
        Layout.preferredHeight: Metrics.px(Metrics.bilingual ? 130 : 90)
        text: root.duel.summaries[root.side] ?? root.desk.narration
        tone: root.duel.comparing ? Desk.Neutral : root.desk.tone
    }
    RowLayout {
        Layout.fillHeight: false
        visible: !root.duel.comparing
        spacing: Metrics.px(8)

        PushButton {
            objectName: "restart" + root.side
            glyph: "restart"
            text: qsTr("Restart")
            enabled: root.desk.play.movesMade > 0
            onClicked: root.desk.play.restart()
        }
        PushButton {
            objectName: "undo" + root.side
            glyph: "undo"
            text: qsTr("Undo")
            enabled: root.desk.play.movesMade > 0
            onClicked: root.desk.play.undo()
        }
        Words {
            Layout.fillWidth: true
            text: qsTr("Keys: %1").arg(root.placeKeys.slice(0, root.places).split("").join(" "))
            fontSizeMode: Text.HorizontalFit
            color: Colours.muted
            font.pixelSize: Metrics.small
        }
    }
}
