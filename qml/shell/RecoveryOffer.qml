import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// Stands above the page, and offers back what an earlier window left unfinished.
Item {
    id: root

    required property RecentModel recent

    implicitHeight: row.implicitHeight + 3 * Metrics.px(10)

    Surface {
        width: parent.width
        height: parent.height - Metrics.px(10)
        color: Colours.accentSoft
        Accessible.role: Accessible.AlertMessage
        Accessible.name: heading.text

        RowLayout {
            id: row

            x: Metrics.px(26)
            y: Metrics.px(10)
            width: parent.width - x - Metrics.gap
            spacing: Metrics.px(10)

            Column {
                Layout.fillWidth: true

                Words {
                    id: heading

                    width: parent.width
                    text: (root.recent.canResume ? qsTr("Continue where you left off?", "title") : qsTr("Earlier work cannot be opened", "title")) + (root.recent.offers > 1 ? ` (1 / ${root.recent.offers})` : "")
                    font.bold: true
                    wrapMode: Text.Wrap
                }
                Words {
                    objectName: "offer"
                    width: parent.width
                    text: root.recent.offer
                    font.pixelSize: Metrics.small
                    lineHeight: 0.88
                    wrapMode: Text.Wrap
                }
            }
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
            PushButton {
                objectName: "discardOffer"
                text: root.recent.canResume ? qsTr("Put it away") : qsTr("Discard it")
                onClicked: root.recent.decline()
            }
        }
    }
}
