import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// For a short list. A long one on the clipboard goes straight to the checker.
Card {
    id: root

    required property CheckMode mode

    heading: qsTr("Type, paste or drop the moves", "title")
    border.color: edit.activeFocus ? Colours.accent : Colours.outline

    Flickable {
        id: view

        anchors.fill: parent
        anchors.leftMargin: Metrics.px(12)
        contentHeight: edit.height
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        T.ScrollBar.vertical: ScrollMark {}

        Words {
            visible: edit.text === "" && edit.preeditText === ""
            text: "A → C\nA → B\nC → B\n…"
            color: Colours.strongLine
            font: edit.font
            Accessible.ignored: true
        }
        TextEdit {
            id: edit

            objectName: "listEditor"
            width: view.width - Metrics.gap
            height: Math.max(view.height, implicitHeight)
            text: root.mode.draft.text
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            color: Colours.ink
            selectionColor: Colours.accentSoft
            selectedTextColor: Colours.ink
            selectByMouse: true
            activeFocusOnTab: true
            font.family: Colours.codeFamily
            font.pixelSize: Metrics.px(36)
            Accessible.role: Accessible.EditableText
            Accessible.name: root.heading
            onTextChanged: root.mode.draft.text = text
            onCursorRectangleChanged: view.contentY = Math.max(Math.min(view.contentY, cursorRectangle.y), cursorRectangle.y + cursorRectangle.height - view.height)
            Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            // The page's table of actions gets a paste that is too long for the editor.
            Keys.onPressed: event => {
                event.accepted = event.matches(StandardKey.Paste) && !root.mode.clipboardFitsEditor();
                if (event.accepted)
                    root.mode.actions.named("pasteList").trigger();
            }

            // On X11 this button would paste a selection of any length.
            MouseArea {
                anchors.fill: parent
                acceptedButtons: Qt.MiddleButton
                cursorShape: Qt.IBeamCursor
            }
        }
    }
    Connections {
        function onTyped(text: string): void {
            edit.forceActiveFocus();
            edit.cursorPosition = edit.length;
            edit.insert(edit.length, text);
        }

        target: root.mode
    }
}
