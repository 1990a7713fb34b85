import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The student's own lines, with how they were read.
Card {
    id: root

    required property CheckMode mode
    readonly property ListReview review: mode.review

    heading: review.name !== "" ? review.name : qsTr("Your list", "title")

    ColumnLayout {
        anchors.fill: parent
        spacing: Metrics.px(8)

        LineList {
            Layout.fillWidth: true
            Layout.fillHeight: true
            lines: root.review.lines
            onTapped: line => root.review.goToLine(line)
        }
        // It is for the student at the keyboard, and would crowd the lines out in front of a class.
        Words {
            objectName: "reading"
            Layout.fillWidth: true
            Layout.leftMargin: Metrics.px(12)
            visible: text !== "" && !Metrics.presenting
            text: root.review.reading
            color: Colours.muted
            font.pixelSize: Metrics.small
            lineHeight: 0.88
            maximumLineCount: 8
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
                ground: Colours.accentSoft
                ink: Colours.accent
            }
            Stepper {
                actions: root.mode.actions
                name: "run"
            }
        }
    }
}
