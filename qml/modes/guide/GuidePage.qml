pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// "I am stuck": copy the real toy, then follow one move at a time.
Item {
    id: root

    required property GuideMode mode
    readonly property bool namesMove: !mode.matching && !mode.finished
    readonly property int cardHeight: Metrics.px(Metrics.bilingual ? 370 : 280)

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.gap

        Header {
            Layout.bottomMargin: -Metrics.px(6)
            heading: qsTr("I am stuck", "title")
            subheading: root.mode.task
            counter: root.mode.remaining
        }
        Stage {
            PaneSlot {
                across: 2

                pane: Item {
                    Accessible.role: Accessible.Grouping
                    Accessible.name: qsTr("Board")

                    BoardView {
                        objectName: "board"
                        anchors.fill: parent
                        anchors.rightMargin: Metrics.px(44)
                        board: root.mode.desk.board
                        rehearsal: root.mode.rehearsal
                    }
                    Celebration {
                        anchors.fill: parent
                        active: root.mode.finished
                        still: root.mode.preferences.reducedMotion
                    }
                }
            }
            PaneSlot {
                wanted: root.namesMove

                pane: Card {
                    Accessible.name: qsTr("Close-up of the ring passing between the rails")

                    CloseUpItem {
                        objectName: "closeUp"
                        anchors.fill: parent
                        rehearsal: root.mode.rehearsal
                    }
                }
            }
            PaneSlot {
                band: 1
                across: root.mode.matching ? 1 : 2
                neededHeight: root.cardHeight

                pane: GuideCard {
                    mode: root.mode
                }
            }
            PaneSlot {
                band: 1
                wanted: root.namesMove
                neededHeight: root.cardHeight

                pane: StretchCard {
                    mode: root.mode
                }
            }
            PaneSlot {
                band: 1
                wanted: root.mode.matching
                neededHeight: root.cardHeight
                canBeEnlarged: false

                pane: GoalCard {
                    mode: root.mode
                }
            }
        }
        GuideBar {
            mode: root.mode
        }
    }
}
