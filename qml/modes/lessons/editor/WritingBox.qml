import QtQuick
import HanoiLab
import HanoiLab.Models

// One language of one text on the writing card.
Column {
    id: root

    required property WritingCard card
    required property int index
    required property string name
    required property string language
    required property string words
    required property string marks
    required property string standIn
    required property string fault
    required property bool hasLines
    property alias font: edit.font
    property bool centred: false
    property bool named: true
    readonly property real middle: frame.y + frame.height / 2
    // What the box said and had selected before the latest change.
    property string known
    property point selected

    signal undone(bool again)
    signal finished

    function showWords(): void {
        known = words;
        if (edit.text !== words)
            edit.text = words;
        tints.show(edit.textDocument, marks, Colours.accent, Colours.accentSoft);
    }

    function takeCursor(position: int): void {
        edit.forceActiveFocus();
        edit.cursorPosition = position;
        tellSelection();
    }

    function tellSelection(): void {
        if (edit.activeFocus)
            card.select(index, edit.selectionStart, edit.selectionEnd);
    }

    spacing: Metrics.px(2)
    topPadding: name !== "" && index > 0 ? Metrics.px(10) : 0
    onWordsChanged: showWords()
    onMarksChanged: showWords()
    Component.onCompleted: showWords()

    Words {
        width: root.width
        visible: root.named && text !== ""
        leftPadding: Metrics.px(8)
        text: root.name
        color: Colours.muted
        font.pixelSize: Metrics.small
        wrapMode: Text.Wrap
    }
    Rectangle {
        id: frame

        width: root.width
        height: edit.height
        radius: Metrics.px(14)
        color: edit.activeFocus ? Colours.card : Colours.page
        border.color: root.fault !== "" ? Colours.warning : edit.activeFocus ? Colours.accent : Colours.line
        border.width: Metrics.px(edit.activeFocus || root.fault !== "" ? 3 : 2)

        Words {
            width: edit.leftPadding
            height: parent.height
            text: root.language
            color: Colours.muted
            font.pixelSize: Metrics.px(20)
            horizontalAlignment: Text.AlignHCenter
            Accessible.ignored: true
        }
        // The other language is what the class would see.
        Words {
            x: edit.leftPadding
            width: parent.width - x - edit.rightPadding
            height: parent.height
            visible: edit.text === "" && edit.preeditText === ""
            text: root.standIn
            color: Colours.strongLine
            font: edit.font
            elide: Text.ElideRight
            horizontalAlignment: edit.horizontalAlignment
            Accessible.ignored: true
        }
        TextEdit {
            id: edit

            objectName: "box" + root.index
            width: parent.width
            height: Math.max(implicitHeight, Metrics.px(root.hasLines ? 120 : 60))
            leftPadding: Metrics.px(56)
            rightPadding: root.centred ? leftPadding : Metrics.pad
            topPadding: Metrics.px(6)
            bottomPadding: topPadding
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            horizontalAlignment: root.centred ? TextEdit.AlignHCenter : TextEdit.AlignLeft
            verticalAlignment: TextEdit.AlignVCenter
            color: Colours.ink
            selectionColor: Colours.accent
            selectedTextColor: Colours.card
            selectByMouse: true
            persistentSelection: false
            activeFocusOnTab: true
            font.family: Colours.textFamily
            Accessible.role: Accessible.EditableText
            Accessible.name: root.name + " " + root.language
            onSelectionStartChanged: root.tellSelection()
            onSelectionEndChanged: root.tellSelection()
            onActiveFocusChanged: root.tellSelection()
            onTextChanged: {
                if (text === root.known)
                    return;
                const typed = text;
                root.known = typed;
                const cursor = root.card.retype(root.index, typed, cursorPosition, root.selected.x, root.selected.y);
                root.selected = Qt.point(0, 0);
                root.showWords();
                if (text !== typed)
                    cursorPosition = cursor;
            }
            Keys.onTabPressed: nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            Keys.onPressed: event => {
                root.selected = Qt.point(selectionStart, selectionEnd);
                const ends = (event.key === Qt.Key_Return || event.key === Qt.Key_Enter) && !root.hasLines;
                const again = event.matches(StandardKey.Redo);
                event.accepted = ends || again || event.matches(StandardKey.Undo);
                if (ends)
                    root.finished();
                else if (event.accepted)
                    root.undone(again);
            }

            FigureMarks {
                id: tints
            }
        }
    }
    Words {
        objectName: "boxFault"
        width: root.width
        visible: text !== ""
        leftPadding: Metrics.px(8)
        text: root.fault
        color: Colours.warning
        font.pixelSize: Metrics.small
        font.bold: true
        wrapMode: Text.Wrap
    }
}
