pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// The writing card. Its first text lies where the tapped one stood, and is set as that was.
T.Popup {
    id: root

    required property LessonsMode mode
    readonly property WritingCard card: mode.editor.card
    // The spot's box in the window, and how its words are set.
    property rect place
    property Spot spot
    readonly property bool placed: card.spot !== "" && place.width > 0
    readonly property real lowest: Metrics.window.height - Metrics.touch - Metrics.px(28)
    readonly property real belowHeader: Metrics.px(86)
    property real firstMiddle: 0
    readonly property real over: place.y + place.height / 2 - firstMiddle - padding
    // Low on the page it stands above its spot, and leaves the neighbouring choices to be tapped.
    readonly property real wanted: !placed ? lowest : spot && over + height > lowest + Metrics.touch ? place.y - height - Metrics.px(8) : over

    component Tool: ActionButton {
        actions: root.card.tools
        horizontalPadding: text === "" ? 0 : Metrics.pad
        ground: Colours.page
        font.pixelSize: Metrics.px(24)
    }
    component Switch: Toggle {
        required property string name
        readonly property UserAction row: root.card.tools.named(name)

        objectName: name
        visible: row.offered
        text: row.title
        on: row.checked
        onClicked: row.trigger()
    }

    function follow(): void {
        const anchor = Editing.anchor();
        const shown = anchor && anchor.visible && Editing.written !== "" && Editing.written !== "note";
        place = shown ? anchor.mapToItem(null, Qt.rect(0, 0, anchor.width, anchor.height)) : Qt.rect(0, 0, 0, 0);
        spot = shown ? anchor as Spot : null;
        firstMiddle = boxes.count > 0 ? (boxes.itemAt(0) as WritingBox).middle : 0;
    }

    parent: T.Overlay.overlay
    x: Math.round(Math.max(Metrics.gap, Math.min(Metrics.window.width - Metrics.gap - width, !placed ? (Metrics.window.width - width) / 2 : spot && !spot.centred ? place.x - padding - Metrics.px(40) : place.x + (place.width - width) / 2)))
    y: Math.round(Math.max(Metrics.px(4), Math.min(lowest - height, placed && place.y > belowHeader - Metrics.gap ? Math.max(belowHeader, wanted) : wanted)))
    width: Math.min(Metrics.window.width - 2 * Metrics.gap, placed ? Math.max(Metrics.px(1200), spot ? place.width + 2 * padding : 0) : Metrics.px(1400))
    height: Math.min(lowest - Metrics.px(4), column.height + Metrics.gap + tools.height + 2 * padding)
    padding: Metrics.px(16)
    focus: true
    closePolicy: T.Popup.NoAutoClose

    background: Rectangle {
        radius: Metrics.cardRadius
        color: Colours.card
        border.color: Colours.accent
        border.width: Metrics.px(3)

        Repeater {
            model: 3

            Rectangle {
                required property int index

                z: -1
                anchors.fill: parent
                anchors.margins: -Metrics.px(4 + 5 * index)
                anchors.topMargin: -Metrics.px(1 + 3 * index)
                radius: Metrics.cardRadius - anchors.margins
                color: "#120b0e16"
            }
        }
    }

    contentData: LayoutBreak {
        anchors.fill: parent
        focus: true
        Accessible.role: Accessible.Dialog
        Accessible.name: qsTr("Edit")
        Keys.onEscapePressed: root.mode.editor.finishWriting()

        Flickable {
            width: parent.width
            height: tools.y - Metrics.gap
            contentHeight: column.height
            clip: true
            interactive: contentHeight > height + 1
            boundsBehavior: Flickable.StopAtBounds

            T.ScrollBar.vertical: ScrollMark {}

            Column {
                id: column

                width: parent.width - (boxes.count > 8 ? Metrics.gap : 0)
                spacing: Metrics.px(4)

                Repeater {
                    id: boxes

                    model: root.card.boxes

                    WritingBox {
                        readonly property bool inPlace: index === 0 && root.spot !== null

                        card: root.card
                        width: column.width
                        named: !inPlace || boxes.count > 2
                        centred: root.spot !== null && root.spot.centred
                        font.pixelSize: inPlace ? Math.max(Metrics.button, Math.min(root.spot.em, Metrics.px(64))) : Metrics.px(hasLines ? 26 : 28)
                        font.bold: inPlace && root.spot.bold
                        onFinished: root.mode.editor.finishWriting()
                        onUndone: again => root.mode.actions.named(again ? "editorRedo" : "editorUndo").trigger()
                    }
                }
            }
        }
        Flow {
            id: tools

            y: parent.height - height
            width: parent.width - done.width - Metrics.gap
            spacing: Metrics.px(8)

            Switch { name: "rightChoice" }
            Tool { name: "minuteLess" }
            Words {
                objectName: "cardAmount"
                height: Metrics.touch
                visible: text !== ""
                text: root.card.amount
                font.bold: true
            }
            Tool { name: "minuteMore" }
            Switch { name: "optionalSwitch" }
            Switch { name: "sheetSwitch" }
            Switch { name: "primarySwitch" }
            Switch { name: "worksheetSwitch" }
            Tool { name: "changeAnswer" }
            Tool { name: "openPicture" }
            Tool { name: "pastePicture" }
            Tool { name: "addChoice" }
            Tool { name: "addLine" }
            Tool { name: "insertFigure" }
            Tool { name: "raise" }
            Tool { name: "removeChoice" }
            Tool { name: "removeLine" }
            Tool { name: "removeStep" }
            Tool { name: "removePane" }
        }
        PushButton {
            id: done

            objectName: "finishWriting"
            anchors.right: parent.right
            anchors.bottom: parent.bottom
            glyph: "tick"
            spoken: qsTr("OK")
            highlighted: true
            onClicked: root.mode.editor.finishWriting()
        }
        Connections {
            function onCursorAsked(box: int, position: int): void {
                (boxes.itemAt(box) as WritingBox)?.takeCursor(position);
            }

            target: root.card
        }
        // The page beneath is laid out over several steps, and no signal tells of the last.
        Connections {
            function onAfterAnimating(): void {
                root.follow();
            }

            target: root.visible ? column.Window.window : null
        }
    }
}
