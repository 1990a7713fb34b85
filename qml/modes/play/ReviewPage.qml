pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

ColumnLayout {
    id: root

    required property PlayMode mode
    readonly property Review review: mode.review

    component Way: Card {
        id: way

        required property Desk desk
        required property string title
        required property color ink

        bare: true
        Accessible.name: title

        Words {
            id: name

            x: Metrics.px(16)
            width: parent.width - x - Metrics.touch
            height: Metrics.px(52)
            text: way.title
            color: way.ink
            font.pixelSize: Metrics.px(32)
            font.bold: true
            fontSizeMode: Text.HorizontalFit
        }
        BoardView {
            anchors.fill: parent
            anchors.topMargin: name.height
            hasRoles: false
            board: way.desk.board
        }
    }

    spacing: Metrics.px(4)

    Header {
        heading: qsTr("Your moves beside the best", "title")
    }
    Stage {
        PaneSlot {
            down: 0.85

            pane: Way {
                desk: root.review.hers
                title: root.review.herTitle
                ink: Colours.accent
            }
        }
        PaneSlot {
            down: 0.85

            pane: Way {
                desk: root.review.best
                title: root.review.bestTitle
                ink: Colours.good
            }
        }
        PaneSlot {
            band: 1
            neededHeight: root.review.hasTree ? 0 : Metrics.px(210)

            pane: Card {
                Accessible.name: qsTr("Your path along the tree of a best way", "title")

                ReviewItem {
                    id: path

                    objectName: "reviewPath"
                    anchors.fill: parent
                    review: root.review
                    unit: Metrics.unit

                    Rectangle {
                        objectName: "here"
                        x: Math.round(path.here.x - width / 2)
                        y: Math.round(path.here.y - height / 2)
                        width: Metrics.px(38)
                        height: width
                        visible: path.here.x >= 0
                        radius: width / 2
                        color: "transparent"
                        border.color: Colours.accent
                        border.width: Metrics.px(7)
                    }
                    TapArea {
                        onTapped: at => path.tap(at)
                    }
                }
            }
        }
    }
    Narration {
        text: root.review.narration
        tone: root.review.tone
    }
    ControlRow {
        StepButtons {
            actions: root.mode.actions
            transport: root.review.transport
        }
        ActionButton {
            actions: root.mode.actions
            name: "nextDetour"
            ground: Colours.warningSoft
        }
        ActionButton {
            actions: root.mode.actions
            name: "closeReview"
        }
    }
}
