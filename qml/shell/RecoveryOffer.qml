import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Lies over the window, and offers back what an earlier one left unfinished.
Item {
    id: root

    required property RecentModel recent

    Rectangle {
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Metrics.touch + 2 * Metrics.gap
        width: Math.min(parent.width - 2 * Metrics.pad, Metrics.px(1100))
        height: column.implicitHeight + 2 * Metrics.pad
        radius: Metrics.px(24)
        color: Colours.accentSoft
        border.color: Colours.accent
        border.width: Metrics.px(3)
        Accessible.role: Accessible.AlertMessage
        Accessible.name: heading.text

        // What is covered must not be tapped through the offer.
        MouseArea {
            anchors.fill: parent
        }
        ColumnLayout {
            id: column

            x: Metrics.px(26)
            y: Metrics.pad
            width: parent.width - 2 * x
            spacing: Metrics.gap

            Words {
                id: heading

                Layout.fillWidth: true
                text: root.recent.canResume ? qsTr("Continue where you left off?", "title") : qsTr("Earlier work cannot be opened", "title")
                font.pixelSize: Metrics.px(32)
                font.bold: true
                wrapMode: Text.Wrap
            }
            Words {
                objectName: "offer"
                Layout.fillWidth: true
                text: root.recent.offer
                wrapMode: Text.Wrap
            }
            RowLayout {
                spacing: Metrics.gap

                PushButton {
                    objectName: "resumeOffer"
                    visible: root.recent.canResume
                    highlighted: true
                    text: qsTr("Continue")
                    onClicked: root.recent.resume()
                }
                PushButton {
                    objectName: "postponeOffer"
                    text: qsTr("Ask next time")
                    onClicked: root.recent.postpone()
                }
                Words {
                    Layout.fillWidth: true
                    text: root.recent.offers > 1 ? qsTr("Older ones: %1").arg(root.recent.offers - 1) : ""
                    color: Colours.muted
                    font.pixelSize: Metrics.small
                    horizontalAlignment: Text.AlignRight
                }
                PushButton {
                    objectName: "discardOffer"
                    text: root.recent.canResume ? qsTr("Put it away") : qsTr("Discard it")
                    onClicked: root.recent.decline()
                }
            }
        }
    }
}
