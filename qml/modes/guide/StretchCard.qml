import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Where these moves are leading, and why the named one is needed.
Card {
    id: root

    required property GuideMode mode

    heading: Metrics.bilingual ? "" : qsTr("What this stretch is for", "title")
    Accessible.name: qsTr("What this stretch is for", "title")

    ColumnLayout {
        anchors.fill: parent
        anchors.leftMargin: Metrics.px(12)
        anchors.rightMargin: Metrics.px(8)
        spacing: 0

        Words {
            objectName: "guideAim"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 1
            Layout.maximumHeight: root.height * 0.33
            Layout.rightMargin: Metrics.bilingual ? Metrics.px(36) : 0
            text: root.mode.aim
            color: Colours.good
            font.pixelSize: Metrics.px(44)
            font.bold: true
            fontSizeMode: Text.Fit
            lineHeight: 0.8
            wrapMode: Text.Wrap
        }
        Words {
            objectName: "guideReason"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredHeight: 2
            text: root.mode.reason
            font.pixelSize: Metrics.px(38)
            fontSizeMode: Text.Fit
            lineHeight: 0.84
            wrapMode: Text.Wrap
        }
    }
}
