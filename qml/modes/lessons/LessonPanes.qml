pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// One row of panes, or four as a square. Code and a stack beside a third pane share a column.
GridLayout {
    id: root

    required property LessonPlayer player
    required property Preferences preferences
    readonly property bool isEmpty: slots.count === 0

    columns: slots.count > 3 || root.player.stacksCode ? 2 : 3
    flow: root.player.stacksCode ? GridLayout.TopToBottom : GridLayout.LeftToRight
    rows: 2
    rowSpacing: Metrics.gap
    columnSpacing: Metrics.gap

    LayoutRepeater {
        id: slots

        model: root.player.panes

        Lazy {
            id: slot

            required property int index
            required property PaneModel pane
            required property string kind
            required property int share

            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: share * 100
            Layout.preferredHeight: index < root.columns || root.player.stacksCode ? 175 : 100
            Layout.rowSpan: root.player.stacksCode && index === 2 ? 2 : 1
            sourceComponent: {
                switch (kind) {
                case "board": return board;
                case "tree": return tree;
                case "code": return code;
                case "stack": return stack;
                case "gray": return gray;
                case "splits": return splits;
                case "pictures": return pictures;
                case "segments": return segments;
                case "parts": return parts;
                default: return table;
                }
            }

            // While this stands, the pane's model does too.
            Viewer {
                model: slot.pane
                active: true
            }
            Component {
                id: board

                LessonBoard {
                    pane: slot.pane as BoardPaneModel
                }
            }
            Component {
                id: tree

                TreePane {
                    tree: slot.pane.desk.tree
                }
            }
            Component {
                id: code

                Magnifier {
                    leastWidth: Metrics.px(620)

                    CodePane {
                        anchors.fill: parent
                        code: slot.pane.desk.code
                        preferences: root.preferences
                    }
                }
            }
            Component {
                id: stack

                Magnifier {
                    leastWidth: Metrics.px(560)

                    StackPane {
                        anchors.fill: parent
                        stack: slot.pane.desk.stack
                    }
                }
            }
            Component {
                id: gray

                Magnifier {
                    leastWidth: Metrics.px(400)

                    GrayPane {
                        anchors.fill: parent
                        gray: slot.pane.desk.gray
                    }
                }
            }
            Component {
                id: splits

                LessonSplits {
                    pane: slot.pane as SplitsPaneModel
                }
            }
            Component {
                id: pictures

                LessonPictures {
                    pane: slot.pane as PicturesPaneModel
                }
            }
            Component {
                id: segments

                LessonSegments {
                    pane: slot.pane as SegmentsPaneModel
                }
            }
            Component {
                id: parts

                LessonParts {
                    pane: slot.pane as PartsPaneModel
                }
            }
            Component {
                id: table

                LessonTable {
                    pane: slot.pane as TablePaneModel
                }
            }
        }
    }
}
