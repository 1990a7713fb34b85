pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// The student's source: an editor, which in a run shows the line that is running.
Card {
    id: root

    required property ProgramMode mode
    readonly property ProgramText source: mode.source
    // A letter is half an em wide. The line numbers take four, and the corner's button three.
    readonly property int fontSize: Math.max(Metrics.presenting ? Metrics.caption : Metrics.px(24), Math.min(Metrics.px(30), 2 * (width - 2 * Metrics.gap) / (source.columns + 8)))
    readonly property int gutter: fontSize * (source.text.split("\n").length > 99 ? 2.1 : 1.6)
    readonly property int followed: mode.litLine > 0 && mode.faultyLine === 0 ? mode.litLine : mode.faultyLine
    property rect faultyBox

    function bringIntoSight(top: real, bottom: real): void {
        const wanted = Math.max(Math.min(view.contentY, top), bottom - view.height);
        view.contentY = Math.max(0, Math.min(wanted, view.contentHeight - view.height));
    }

    // With two lines above and below it, if there is room.
    function showLine(number: int): void {
        const box = editor.boxOfLine(number);
        const around = Math.max(0, Math.min(3 * fontSize, (view.height - box.height) / 2));
        if (number <= 0)
            return;
        // Whole rows, so that the top one is not cut in half.
        const row = edit.cursorRectangle.height;
        const hidden = box.y + box.height + around - view.height;
        const above = box.y - around;
        bringIntoSight(Math.min(box.y, Math.round(above / row) * row), Math.max(box.y + box.height, Math.round(hidden / row) * row + view.height));
    }

    function takeKeys(): void {
        if (mode.showsRun) {
            edit.focus = false;
            return;
        }
        edit.forceActiveFocus();
        if (mode.faultyLine > 0)
            edit.cursorPosition = editor.startOfLine(mode.faultyLine);
    }

    border.color: edit.activeFocus ? Colours.accent : Colours.outline
    Accessible.name: qsTr("Code", "title")
    onFollowedChanged: following.restart()

    SourceEditor {
        id: editor

        document: edit.textDocument
        dialect: root.source.dialect
        theme: Colours.theme
        view: Qt.rect(0, view.contentY, view.width, view.height)
    }
    Soon {
        id: following

        onTriggered: {
            root.faultyBox = editor.boxOfLine(root.mode.faultyLine);
            root.showLine(root.followed);
        }
    }
    Flickable {
        id: view

        anchors.fill: parent
        contentHeight: Math.max(edit.height, bubble.visible ? bubble.y + bubble.height : 0)
        clip: true
        boundsBehavior: Flickable.StopAtBounds
        onHeightChanged: following.restart()

        T.ScrollBar.vertical: ScrollMark {
            topPadding: Metrics.px(40)
        }

        MouseArea {
            width: view.width
            height: Math.max(view.height, view.contentHeight)
            enabled: edit.enabled
            cursorShape: enabled ? Qt.IBeamCursor : Qt.ArrowCursor
            onClicked: mouse => {
                edit.forceActiveFocus();
                edit.cursorPosition = edit.positionAt(mouse.x - edit.x, mouse.y - edit.y);
            }
        }
        Repeater {
            model: editor.lines

            Rectangle {
                id: line

                required property int number
                required property rect box
                readonly property bool lit: number === root.mode.litLine
                readonly property bool guilty: number === root.mode.faultyLine

                objectName: "sourceLine" + number
                y: box.y
                width: view.width - Metrics.px(10)
                height: box.height
                radius: lit || guilty ? Metrics.px(10) : 0
                color: guilty ? Colours.warningSoft : lit ? Colours.accentSoft : "transparent"
                border.color: Colours.warning
                border.width: guilty ? Metrics.stroke : 0

                Words {
                    y: -root.fontSize * 0.1
                    width: root.gutter - root.fontSize * 0.45
                    text: line.number
                    color: line.guilty ? Colours.warning : line.lit ? Colours.accent : Colours.muted
                    font.family: Colours.codeFamily
                    font.pixelSize: root.fontSize
                    font.bold: line.lit || line.guilty
                    horizontalAlignment: Text.AlignRight
                    Accessible.ignored: true
                }
            }
        }
        TextEdit {
            id: edit

            // Tab indents once she types or taps here, and until Esc. Before that it passes on.
            property bool holdsTab: false

            objectName: "sourceEditor"
            x: root.gutter
            y: -root.fontSize * 0.1
            width: view.width - x - Metrics.px(36)
            text: root.source.text
            readOnly: root.mode.showsRun
            enabled: !readOnly
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            tabStopDistance: 2 * root.fontSize
            color: Colours.ink
            selectionColor: Colours.accent
            selectedTextColor: Colours.card
            selectByMouse: true
            activeFocusOnTab: true
            inputMethodHints: Qt.ImhNoAutoUppercase | Qt.ImhNoPredictiveText | Qt.ImhMultiLine
            font.family: Colours.codeFamily
            font.pixelSize: root.fontSize
            Accessible.role: Accessible.EditableText
            Accessible.name: qsTr("Code", "title")
            onImplicitHeightChanged: following.restart()
            onTextChanged: root.source.text = text
            onActiveFocusChanged: holdsTab = false
            onCursorPositionChanged: holdsTab = activeFocus
            onCursorRectangleChanged: if (activeFocus) root.bringIntoSight(cursorRectangle.y, cursorRectangle.y + cursorRectangle.height)
            Keys.onEscapePressed: event => {
                event.accepted = holdsTab && root.mode.percent < 0;
                holdsTab = false;
            }
            Keys.onTabPressed: holdsTab ? editor.indent(selectionStart, selectionEnd) : nextItemInFocusChain(true).forceActiveFocus(Qt.TabFocusReason)
            Keys.onBacktabPressed: holdsTab ? editor.outdent(selectionStart, selectionEnd) : nextItemInFocusChain(false).forceActiveFocus(Qt.BacktabFocusReason)
            Keys.onPressed: event => {
                const isEnter = event.key === Qt.Key_Return || event.key === Qt.Key_Enter;
                event.accepted = isEnter;
                if (isEnter && (event.modifiers & Qt.ControlModifier))
                    root.mode.actions.named("runProgram").trigger();
                else if (isEnter)
                    editor.breakLine(selectionStart, selectionEnd);
                else if (event.key === Qt.Key_Backspace)
                    event.accepted = editor.stepBack(selectionStart, selectionEnd);
                else if (event.text === "}")
                    editor.stepBack(selectionStart, selectionEnd);
                else if (event.matches(StandardKey.Paste))
                    event.accepted = !root.source.hasRoomForClipboard();
            }

            // On X11 this button would paste a selection of any length.
            MouseArea {
                anchors.fill: parent
                acceptedButtons: Qt.MiddleButton
                cursorShape: Qt.IBeamCursor
            }
        }
        Rectangle {
            id: bubble

            readonly property real home: root.mode.faultyLine > 0 ? root.faultyBox.y + root.faultyBox.height + Metrics.px(4) : edit.implicitHeight
            readonly property rect caret: edit.cursorRectangle
            // It gives way to a line that she has gone to.
            readonly property bool inTheWay: edit.activeFocus && caret.y + caret.height / 2 > home && caret.y < home + height

            objectName: "toolMessage"
            x: view.width - width - Metrics.px(10)
            y: inTheWay ? caret.y + caret.height + Metrics.px(4) : home
            width: Math.min(edit.width, wholeMessage.width + 2 * Metrics.gap)
            height: said.height + Metrics.px(12)
            visible: said.text !== ""
            radius: Metrics.px(10)
            color: Colours.warning

            Words {
                id: said

                x: Metrics.gap
                y: Metrics.px(4)
                width: parent.width - 2 * x
                text: root.mode.toolMessage
                color: Colours.card
                font.family: Colours.codeFamily
                font.pixelSize: root.fontSize
                lineHeight: 0.84
                wrapMode: Text.Wrap

                Ruler {
                    id: wholeMessage
                }
            }
        }
    }
    ScrollKeys {
        view: view
        visible: root.mode.showsRun && view.contentHeight > view.height
        Accessible.name: qsTr("Code", "title")
    }
    Lazy {
        anchors.fill: parent
        active: edit.text === "" && edit.preeditText === ""

        sourceComponent: EmptySource {
            mode: root.mode
            onPasted: {
                edit.forceActiveFocus();
                if (root.source.hasRoomForClipboard())
                    edit.paste();
            }
        }
    }
    // Dragged text. Files go on to the window.
    DropArea {
        anchors.fill: parent
        enabled: !root.mode.showsRun
        onEntered: drag => drag.accepted = drag.hasText && !drag.hasUrls
        onDropped: drop => {
            if (root.source.hasRoomFor(drop.text))
                edit.insert(edit.positionAt(drop.x - edit.x, drop.y + view.contentY), drop.text);
        }
    }
    Soon {
        id: focusing

        Component.onCompleted: restart()
        onTriggered: root.takeKeys()
    }
    Connections {
        function onShowsRunChanged(): void {
            focusing.restart();
        }

        function onToolMessageChanged(): void {
            if (root.mode.toolMessage !== "" && !root.mode.showsRun)
                focusing.restart();
        }

        // A step goes to its own line, though the faulty one stays marked.
        function onLitLineChanged(): void {
            root.showLine(root.mode.litLine);
        }

        target: root.mode
    }
}
