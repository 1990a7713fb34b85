pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The frame of Watch and Play: the board with panes beside it and below it, over a row of controls.
ColumnLayout {
    id: root

    required property SessionMode shown
    property alias beside: besideRow.data
    property alias below: belowRow.data
    property bool hasBelow: false
    readonly property Desk desk: shown.desk
    readonly property bool hasGray: desk.formsLine && shown.preferences.showGray && desk.judging

    spacing: Metrics.px(6)

    Header {
        Layout.fillWidth: true
        heading: root.desk.heading
        subheading: root.desk.subheading
        counter: root.desk.counter
        note: root.desk.counterNote
    }
    RowLayout {
        id: besideRow

        Layout.preferredHeight: 100
        spacing: Metrics.gap

        SessionBoard {
            mode: root.shown
        }
    }
    RowLayout {
        id: belowRow

        Layout.preferredHeight: 42
        Layout.topMargin: Metrics.gap - root.spacing
        visible: root.hasBelow || root.hasGray
        spacing: Metrics.gap
    }
    Narration {
        Layout.fillWidth: true
        text: root.desk.narration
        tone: root.desk.tone
    }
}
