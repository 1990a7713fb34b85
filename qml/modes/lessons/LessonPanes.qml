pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Stage {
    id: root

    required property LessonPlayer player
    property LessonEditor editor: null
    readonly property bool isEmpty: slots.count === 0

    inColumns: player.inColumns

    Repeater {
        id: slots

        model: root.player.panes

        PaneSlot {
            id: slot

            required property PaneModel shown
            required property string kind
            required property int share
            required property int tallness
            required band

            across: share
            down: tallness > 0 ? tallness : kind === "code" ? 1.6 : 1
            canBeEnlarged: kind !== "picture" && root.editor === null
            // Only in a second row does a pane keep to the height that it needs. Elsewhere its type
            // grows into all the room that there is.
            neededHeight: band > 0 && tallness === 0 && !root.inColumns ? implicitPaneHeight : 0
            pane: {
                switch (kind) {
                case "board": return root.editor && root.editor.showsStart ? startBoard : board;
                case "tree": return tree;
                case "code": return code;
                case "stack": return stack;
                case "gray": return gray;
                case "splits": return splits;
                case "pictures": return pictures;
                case "segments": return segments;
                case "parts": return parts;
                case "title": return title;
                case "picture": return picture;
                case "list": return list;
                case "bars": return bars;
                case "output": return output;
                case "map": return map;
                case "timer": return timer;
                default: return table;
                }
            }

            // While this stands, the pane's model does too.
            Viewer {
                model: slot.shown
                active: true
            }
            Spot {
                // Once the boards have moved, a tap on one goes back to where its start is set.
                field: slot.kind === "board" && root.editor && !root.editor.showsStart ? "start" : ""
                words: qsTr("Board")
            }
            Lazy {
                anchors.fill: parent
                active: root.editor !== null
                source: Qt.resolvedUrl("editor/PaneSpot.qml")
                given: slot.shown
                givenAs: "pane"
            }
            Component {
                id: startBoard

                StartBoard {
                    pane: slot.shown
                    setup: root.editor.boardAt(slot.shown.field)
                }
            }
            Component {
                id: board

                LessonBoard {
                    pane: slot.shown as BoardPaneModel
                }
            }
            Component {
                id: tree

                TreePane {
                    tree: slot.shown.desk.tree
                }
            }
            Component {
                id: code

                CodePane {
                    code: slot.shown.desk.code
                }
            }
            Component {
                id: stack

                StackPane {
                    stack: slot.shown.desk.stack
                }
            }
            Component {
                id: gray

                GrayPane {
                    gray: slot.shown.desk.gray
                }
            }
            Component {
                id: splits

                LessonSplits {
                    pane: slot.shown as SplitsPaneModel
                }
            }
            Component {
                id: pictures

                LessonPictures {
                    pane: slot.shown as PicturesPaneModel
                }
            }
            Component {
                id: segments

                LessonSegments {
                    pane: slot.shown as SegmentsPaneModel
                }
            }
            Component {
                id: parts

                LessonParts {
                    pane: slot.shown as PartsPaneModel
                }
            }
            Component {
                id: title

                LessonTitle {
                    pane: slot.shown
                }
            }
            Component {
                id: picture

                LessonPicture {
                    pane: slot.shown
                }
            }
            Component {
                id: list

                LessonList {
                    pane: slot.shown as TablePaneModel
                }
            }
            Component {
                id: bars

                LessonBars {
                    pane: slot.shown as BarsPaneModel
                }
            }
            Component {
                id: output

                OutputPane {
                    output: slot.shown.desk.output
                }
            }
            Component {
                id: map

                MapPane {
                    desk: slot.shown.desk
                }
            }
            Component {
                id: timer

                LessonTimer {
                    pane: slot.shown as TimerPaneModel
                }
            }
            Component {
                id: table

                LessonTable {
                    pane: slot.shown as TablePaneModel
                }
            }
        }
    }
}
