pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Sheet {
    id: root

    required property RecentModel recent

    width: Metrics.px(1240)
    heading: qsTr("Recent work", "title")

    Words {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        text: list.count > 0 ? qsTr("Tap one to go on with it. What you have in hand is kept in turn.", "prose") : qsTr("Nothing yet. A game, a typed list or a program is kept here when something else takes its place.", "prose")
        color: Colours.muted
        wrapMode: Text.Wrap
    }
    Scroller {
        id: list

        readonly property int rowHeight: Metrics.px(Metrics.bilingual ? 128 : 92)

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(count * (rowHeight + spacing), Metrics.window.height - Metrics.px(400))
        spacing: Metrics.px(8)
        model: root.recent.rows

        delegate: PushButton {
            id: row

            required property int index
            required property int entry
            required property string summary
            required property string details
            required property bool readable

            objectName: "work" + index
            width: list.width - Metrics.gap
            height: list.rowHeight
            radius: Metrics.cardRadius
            spoken: summary + ". " + details
            onClicked: {
                if (!readable)
                    return;
                root.close();
                root.recent.reopen(entry);
            }

            Words {
                objectName: "workSummary" + row.index
                x: Metrics.pad
                y: Metrics.px(6)
                width: end.x - 2 * x
                height: when.y - y
                text: row.summary
                color: row.readable ? Colours.ink : Colours.warning
                font.pixelSize: Metrics.px(28)
                fontSizeMode: Text.Fit
                minimumPixelSize: Metrics.px(19)
                lineHeight: 0.85
                wrapMode: Text.Wrap
                elide: Text.ElideRight
                Accessible.ignored: true
            }
            Words {
                id: when

                x: Metrics.pad
                y: parent.height - height - Metrics.px(6)
                text: row.details
                color: Colours.muted
                font.pixelSize: Metrics.small
                Accessible.ignored: true
            }
            Row {
                id: end

                anchors.right: parent.right
                anchors.rightMargin: Metrics.gap
                anchors.verticalCenter: parent.verticalCenter

                Icon {
                    visible: row.readable
                    name: "on"
                    colour: Colours.accent
                }
                PushButton {
                    objectName: "discardWork" + row.index
                    visible: !row.readable
                    text: qsTr("Discard it")
                    onClicked: root.recent.discard(row.entry)
                }
            }
        }
    }
}
