pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// One list: the verdict and the board, beside the student's own lines.
Item {
    id: root

    required property CheckMode mode
    readonly property ListReview review: mode.review

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Check", "title")
            subheading: root.review.isJudged ? root.review.puzzle : root.mode.setup.summary
            counter: root.review.counter
        }
        RowLayout {
            spacing: Metrics.gap

            ColumnLayout {
                Layout.preferredWidth: 58
                spacing: Metrics.gap

                VerdictCard {
                    Layout.fillWidth: true
                    Layout.fillHeight: !root.review.isJudged
                    Layout.preferredHeight: Metrics.px(Metrics.bilingual ? 250 : 200)
                    review: root.review
                    actions: root.mode.actions
                }
                Card {
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    visible: root.review.isJudged
                    Accessible.name: qsTr("Board")

                    Lazy {
                        id: goal

                        width: parent.width
                        height: active ? Math.min(Metrics.px(110), parent.height * 0.22) : 0
                        active: root.review.desk.showsGoal

                        sourceComponent: GoalPicture {
                            board: root.review.desk.goalBoard
                        }
                    }
                    BoardView {
                        anchors.fill: parent
                        anchors.margins: Metrics.px(6)
                        anchors.topMargin: goal.height + Metrics.px(6)
                        board: root.review.desk.board
                    }
                }
            }
            Card {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: 42
                heading: root.review.name !== "" ? root.review.name : qsTr("Your list", "title")

                ColumnLayout {
                    anchors.fill: parent
                    spacing: Metrics.px(6)

                    LineList {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        lines: root.review.lines
                        onTapped: line => root.review.goToLine(line)
                    }
                    Rectangle {
                        Layout.fillWidth: true
                        implicitHeight: Metrics.stroke
                        color: Colours.line
                    }
                    Words {
                        objectName: "reading"
                        Layout.fillWidth: true
                        Layout.leftMargin: Metrics.px(6)
                        visible: text !== ""
                        text: root.review.reading
                        color: Colours.muted
                        font.pixelSize: Metrics.px(20)
                        lineHeight: 0.88
                        maximumLineCount: 5
                        wrapMode: Text.Wrap
                        elide: Text.ElideRight
                    }
                    RowLayout {
                        Layout.fillHeight: false
                        spacing: Metrics.px(8)

                        ActionButton {
                            actions: root.mode.actions
                            name: "checkSetup"
                            Layout.fillWidth: true
                            ink: Colours.accent
                        }
                        Stepper {
                            actions: root.mode.actions
                            name: "run"
                        }
                    }
                }
            }
        }
        Narration {
            Layout.fillWidth: true
            visible: root.review.isJudged
            text: root.review.desk.narration
            tone: root.review.desk.tone
        }
        ReviewBar {
            Layout.fillHeight: false
            mode: root.mode
        }
    }
}
