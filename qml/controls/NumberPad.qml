pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// A number field with keys on the screen, since a whiteboard has no keyboard.
Sheet {
    id: root

    property string initial
    property string range
    property list<int> presets
    property string objection

    // The handler passes the model's answer to settle().
    signal entered(string typed)

    function settle(answer: string): void {
        objection = answer;
        if (answer === "")
            close();
        else
            field.selectAll();
    }

    function key(digit: string): void {
        field.remove(field.selectionStart, field.selectionEnd);
        field.insert(field.cursorPosition, digit);
    }

    function erase(): void {
        if (field.selectedText === "")
            field.select(Math.max(0, field.cursorPosition - 1), field.cursorPosition);
        key("");
    }

    closeText: qsTr("Cancel")
    onOpened: {
        field.text = initial;
        objection = "";
        field.selectAll();
        field.forceActiveFocus();
    }

    Field {
        id: field

        objectName: "numberField"
        Layout.fillWidth: true
        Layout.preferredWidth: Metrics.px(760)
        implicitHeight: Metrics.px(84)
        font.pixelSize: Metrics.px(length > 28 ? 30 : 44)
        horizontalAlignment: TextInput.AlignHCenter
        inputMethodHints: Qt.ImhPreferNumbers
        Accessible.name: root.heading
        onAccepted: root.entered(text)
        onTextChanged: root.objection = ""
    }
    Words {
        objectName: "numberNote"
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        text: root.objection !== "" ? root.objection : root.range
        color: root.objection !== "" ? Colours.warning : Colours.muted
        font.pixelSize: Metrics.button
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
    RowLayout {
        visible: root.presets.length > 0
        spacing: Metrics.px(8)

        LayoutRepeater {
            model: root.presets

            PushButton {
                required property int modelData

                objectName: "preset" + modelData
                Layout.fillWidth: true
                Layout.preferredWidth: Metrics.touch
                text: modelData
                highlighted: text === root.initial
                onClicked: root.entered(text)
            }
        }
    }
    GridLayout {
        Layout.topMargin: Metrics.gap
        columns: 3
        rowSpacing: Metrics.px(8)
        columnSpacing: Metrics.px(8)

        Repeater {
            model: ["1", "2", "3", "4", "5", "6", "7", "8", "9", "erase", "0", "ok"]

            PushButton {
                required property string modelData

                objectName: "key" + modelData
                Layout.fillWidth: true
                Layout.preferredWidth: Metrics.touch
                Layout.preferredHeight: Metrics.px(80)
                text: modelData === "ok" ? qsTr("OK") : modelData === "erase" ? "" : modelData
                spoken: modelData === "erase" ? qsTr("Erase") : text
                glyph: modelData === "erase" ? "erase" : ""
                font.pixelSize: Metrics.px(34)
                highlighted: modelData === "ok"
                onClicked: modelData === "ok" ? root.entered(field.text) : modelData === "erase" ? root.erase() : root.key(modelData)
            }
        }
    }
}
