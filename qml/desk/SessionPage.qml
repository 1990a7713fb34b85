import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The frame of Watch and Play: a stage of panes over a sentence. The page adds its row of controls.
ColumnLayout {
    id: root

    required property SessionMode shown
    property alias panes: stage.data
    // If set, it stands in the place of the sentence.
    property Component summary
    // It stands between the header and the stage.
    property alias above: strip.data
    readonly property Desk desk: shown.desk
    readonly property bool hasGray: desk.formsLine && (desk.isPlay ? shown.preferences.showBinary : shown.preferences.showGray) && desk.judging

    spacing: Metrics.px(4)

    Header {
        heading: root.desk.heading
        subheading: root.desk.subheading
        counter: root.desk.counter
        longCount: root.desk.isPlay
        note: root.desk.counterNote
    }
    Column {
        id: strip

        visible: children.length > 0
        Layout.fillWidth: true
    }
    Stage {
        id: stage
    }
    Narration {
        text: root.desk.narration
        tone: root.desk.tone
        strong: root.desk.isPlay
        covered: root.summary !== null

        Lazy {
            anchors.fill: parent
            anchors.bottomMargin: Metrics.px(8)
            active: root.summary !== null
            sourceComponent: root.summary
        }
    }
}
