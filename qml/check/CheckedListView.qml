pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// One list: the verdict and the board, beside the student's own lines.
Page {
    id: root

    required property CheckModel check
    required property Preferences preferences
    readonly property ListReview review: check.review

    signal setupAsked

    function replayKey(event: KeyPress): bool {
        if (goesOn(event) || goesBack(event) || (event.key === Qt.Key_Space && Metrics.presenting)) {
            review.goTo(review.step + (goesBack(event) ? -1 : 1));
            return true;
        }
        switch (event.key) {
        case Qt.Key_Space:
        case Qt.Key_P: if (!event.isAutoRepeat) review.togglePlaying(); return true;
        case Qt.Key_Home: review.goTo(0); return true;
        case Qt.Key_End: review.goTo(review.lastStep); return true;
        case Qt.Key_M: review.goToMistake(); return true;
        case Qt.Key_Question:
        case Qt.Key_Slash: review.toggleBetter(); return true;
        }
        return false;
    }

    onKeyPressed: event => event.accepted = replayKey(event)

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(6)

        Header {
            Layout.fillWidth: true
            heading: qsTr("Check", "title")
            subheading: root.review.isJudged ? root.review.puzzle : root.check.setup.summary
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
                    onBuildAsked: root.check.openInBuild()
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
                        active: root.review.showsGoal

                        sourceComponent: GoalPicture {
                            board: root.review.goalBoard
                        }
                    }
                    BoardView {
                        anchors.fill: parent
                        anchors.margins: Metrics.px(6)
                        anchors.topMargin: goal.height + Metrics.px(6)
                        board: root.review.board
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

                        PushButton {
                            objectName: "checkSetup"
                            Layout.fillWidth: true
                            text: qsTr("Correct the reading…")
                            ink: Colours.accent
                            onClicked: root.setupAsked()
                        }
                        Stepper {
                            objectName: "run"
                            visible: root.review.runs > 1
                            text: qsTr("Run %1/%2").arg(root.review.run + 1).arg(root.review.runs)
                            canGoBack: root.review.run > 0
                            onStepped: forwards => root.review.showRun((root.review.run + (forwards ? 1 : -1)) % root.review.runs)
                        }
                    }
                }
            }
        }
        Narration {
            Layout.fillWidth: true
            visible: root.review.isJudged
            text: root.review.narration
            tone: root.review.tone
        }
        ReviewBar {
            Layout.fillHeight: false
            check: root.check
            preferences: root.preferences
        }
    }
}
