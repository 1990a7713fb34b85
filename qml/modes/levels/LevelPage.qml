pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// One level: its rule, the board, a sentence, and then the moves, the answers or the stars.
ColumnLayout {
    id: root

    required property LevelsMode mode
    readonly property Challenge challenge: mode.challenge
    readonly property bool still: mode.preferences.reducedMotion

    component Button: ActionButton {
        actions: root.mode.actions
    }
    component Next: NextButton {
        actions: root.mode.actions
    }

    spacing: Metrics.px(4)

    Viewer {
        model: root.challenge
        active: root.visible
    }
    Header {
        heading: root.challenge.heading
        counter: root.challenge.counter
    }
    Words {
        objectName: "rule"
        Layout.fillWidth: true
        Layout.topMargin: -Metrics.px(14)
        Layout.leftMargin: Metrics.px(16)
        text: root.challenge.rule
        color: Colours.muted
        font.pixelSize: Metrics.bilingual ? Metrics.caption : Metrics.px(32)
        lineHeight: 0.84
        wrapMode: Text.Wrap
    }
    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true

        BoardView {
            objectName: "board"
            anchors.fill: parent
            board: root.challenge.board
            enabled: root.challenge.takesMoves
            hasRoles: false
        }
        Celebration {
            anchors.fill: parent
            active: root.challenge.won
            still: root.still
        }
    }
    // The goal's picture stands beside the words, where it takes nothing from the board.
    Item {
        Layout.fillWidth: true
        implicitHeight: sentence.height + strip.height

        Narration {
            id: sentence

            width: goal.visible ? goal.x - Metrics.pad : parent.width
            text: root.challenge.narration
            tone: root.challenge.tone
            strong: true
            seatsNotices: false
        }
        Item {
            id: strip

            y: sentence.height
            width: sentence.width
            height: Metrics.px(118)

            MovesPane {
                anchors.fill: parent
                visible: root.challenge.listsMoves && !root.challenge.won
                enabled: root.challenge.takesMoves
                play: root.challenge.desk.play
            }
            LevelAnswers {
                anchors.fill: parent
                visible: !root.challenge.won
                challenge: root.challenge
            }
            Words {
                objectName: "working"
                anchors.centerIn: parent
                visible: !root.challenge.won
                text: root.challenge.working
                color: Colours.accent
                font.pixelSize: Metrics.px(56)
                font.bold: true
            }
            StarsWon {
                anchors.fill: parent
                anchors.bottomMargin: Metrics.px(10)
                visible: root.challenge.won
                challenge: root.challenge
                still: root.still
            }
        }
        Card {
            id: goal

            objectName: "goalPicture"
            x: parent.width - width
            width: Metrics.px(Metrics.wide ? 480 : 400)
            height: parent.height - Metrics.px(10)
            visible: root.challenge.showsGoal
            heading: qsTr("Goal", "title")

            BoardView {
                anchors.fill: parent
                active: root.challenge.showsGoal
                board: root.challenge.desk.goalBoard
                picture: true
            }
        }
    }
    ControlRow {
        pivot: undo

        Button {
            name: "allLevels"
        }
        Button {
            name: "restartRound"
        }
        Button {
            id: undo

            name: "undo"
        }
        Button {
            name: "hint"
        }
        Button {
            name: "tryAgain"
        }
        Button {
            name: "detour"
            highlighted: true
        }
        Next {
            name: "confirm"
        }
        Next {
            name: "nextRound"
        }
        Next {
            name: "nextLevel"
        }
    }
}
