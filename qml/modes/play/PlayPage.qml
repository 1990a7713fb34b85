pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

SessionPage {
    id: root

    required property PlayMode mode
    readonly property Preferences choices: mode.preferences

    shown: mode
    summary: desk.play.solved ? figures : null

    above: Bilingual {
        objectName: "rule"
        x: Metrics.px(16)
        room: root.width - 2 * x
        text: root.mode.rule
        colour: Colours.muted
        alignment: Text.AlignLeft
        font.pixelSize: Metrics.caption
        secondSize: Metrics.caption
        Accessible.role: Accessible.StaticText
        Accessible.name: text
    }

    panes: [
        PaneSlot {
            canBeEnlarged: plan.wanted || plot.wanted || map.wanted || root.hasGray

            pane: SessionBoard {
                mode: root.mode

                Celebration {
                    anchors.fill: parent
                    active: root.desk.play.solved
                    still: root.choices.reducedMotion
                }
            }
        },
        PaneSlot {
            id: plan

            across: 0.8
            // The plan is a hint, so without hints it could never be opened.
            wanted: root.choices.showPlan && root.choices.showHints

            pane: TreePane {
                tree: root.desk.tree
                headed: true
            }
        },
        PaneSlot {
            band: 1
            across: map.wanted ? 25 : 50
            wanted: root.choices.showMoves
            canBeEnlarged: root.desk.play.movesMade > 8

            pane: MovesPane {
                play: root.desk.play
            }
        },
        PaneSlot {
            id: plot

            band: 1
            across: 45
            wanted: root.choices.showPlot

            pane: DistancePane {
                play: root.desk.play
                judging: root.desk.judging
                preferences: root.choices
            }
        },
        GraySlot {
            wanted: root.hasGray
            mode: root.mode
        },
        MapSlot {
            id: map

            across: root.hasGray ? 0.4 : 0.48
            mode: root.mode
            desk: root.desk
        }
    ]

    Component {
        id: figures

        SummaryPane {
            play: root.desk.play
        }
    }
    PlayBar {
        mode: root.mode
    }
}
