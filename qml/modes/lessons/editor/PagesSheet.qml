pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The pages of the lesson that is being edited, to turn to, reorder, copy, skip or delete.
Sheet {
    id: root

    required property LessonsMode mode
    readonly property LessonEditor editor: mode.editor
    readonly property int pitch: Metrics.touch + list.spacing
    // The page that is being dragged, and the number that it would get. Both count from 1.
    property int held: 0
    property int aim: 0

    component Tool: PushButton {
        width: Metrics.touch
    }

    heading: qsTr("Pages", "title")
    closingIsNext: true

    actions: [
        ActionButton {
            objectName: "undoPages"
            actions: root.mode.actions
            name: "editorUndo"
            text: spoken
        },
        PushButton {
            objectName: "titleAndPlan"
            glyph: "edit"
            text: root.mode.actions.named("aboutLesson").title
            onClicked: {
                root.close();
                root.editor.writeAboutLesson();
            }
        }
    ]

    Words {
        Layout.preferredWidth: list.Layout.preferredWidth
        text: root.editor.lessonTitle
        color: Colours.muted
        fontSizeMode: Text.HorizontalFit
    }
    Scroller {
        id: list

        Layout.preferredWidth: Metrics.px(Metrics.wide ? 1560 : 1340)
        Layout.preferredHeight: Math.min(Math.max(count, 10) * root.pitch, Metrics.window.height - Metrics.px(310))
        spacing: Metrics.px(4)
        model: root.editor.pages
        followed: root.editor.page - 1

        delegate: Row {
            id: row

            required property int index
            required property string title
            required property bool skipped
            required property bool flawed
            readonly property int number: index + 1
            // It makes way for the one that is dragged past it.
            readonly property int shift: number > root.held && number <= root.aim ? -1 : number < root.held && number >= root.aim ? 1 : 0

            z: number === root.held ? 2 : 1
            spacing: Metrics.px(8)

            transform: Translate {
                y: row.number === root.held ? grip.moved : row.shift * root.pitch
            }

            MouseArea {
                id: grip

                property real from: 0
                property real moved: 0

                objectName: "grip" + row.number
                width: Metrics.px(56)
                height: Metrics.touch
                acceptedButtons: Input.LeftOrRightButton
                preventStealing: true
                cursorShape: Qt.SizeVerCursor
                onPressed: mouse => {
                    from = mapToItem(list.contentItem, 0, mouse.y).y;
                    moved = 0;
                    root.held = root.aim = row.number;
                }
                onPositionChanged: mouse => {
                    moved = mapToItem(list.contentItem, 0, mouse.y).y - from;
                    root.aim = Math.max(1, Math.min(list.count, row.number + Math.round(moved / root.pitch)));
                }
                onCanceled: root.held = root.aim = 0
                onReleased: {
                    const to = root.aim;
                    root.held = root.aim = 0;
                    if (to > 0 && to !== row.number)
                        root.editor.movePage(row.number, to);
                }

                Icon {
                    anchors.centerIn: parent
                    name: "grip"
                    colour: Colours.muted
                }
            }
            PushButton {
                id: opener

                objectName: "page" + row.number
                width: list.width - Metrics.gap - grip.width - teach.width - 4 * Metrics.touch - 6 * row.spacing
                spoken: row.number + " " + row.title
                highlighted: row.number === root.editor.page
                onClicked: {
                    root.editor.goTo(row.number);
                    root.close();
                }

                Words {
                    x: Metrics.px(26)
                    width: parent.width - x - Metrics.px(row.flawed ? 60 : 20)
                    height: parent.height
                    text: row.number + "    " + row.title
                    color: row.skipped && !opener.highlighted ? Colours.muted : opener.ink
                    font.strikeout: row.skipped
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Metrics.px(19)
                    elide: Text.ElideRight
                }
                Icon {
                    x: parent.width - width - Metrics.pad
                    anchors.verticalCenter: parent.verticalCenter
                    visible: row.flawed
                    name: "alert"
                    colour: opener.highlighted ? opener.ink : Colours.warning
                }
            }
            Toggle {
                id: teach

                objectName: "teach" + row.number
                text: qsTr("Teach", "a page")
                on: !row.skipped
                Accessible.name: text + " " + row.title
                onClicked: root.editor.setSkipped(row.number, on)
            }
            Tool {
                objectName: "earlier" + row.number
                glyph: "up"
                spoken: qsTr("Move it earlier")
                enabled: row.number > 1
                onClicked: root.editor.movePage(row.number, row.number - 1)
            }
            Tool {
                objectName: "later" + row.number
                glyph: "down"
                spoken: qsTr("Move it later")
                enabled: row.number < list.count
                onClicked: root.editor.movePage(row.number, row.number + 1)
            }
            Tool {
                objectName: "copy" + row.number
                glyph: "copy"
                spoken: qsTr("Copy the page")
                enabled: root.editor.hasRoomForPage
                onClicked: root.editor.copyPage(row.number)
            }
            Tool {
                objectName: "delete" + row.number
                glyph: "bin"
                spoken: qsTr("Delete the page")
                enabled: list.count > 1
                onClicked: root.editor.removePage(row.number)
            }
        }
    }
}
