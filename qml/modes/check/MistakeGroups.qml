pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property ClassTable table

    signal tapped(int mark)

    heading: qsTr("Commonest mistakes", "title")

    Words {
        anchors.fill: parent
        visible: groups.count === 0
        text: qsTr("No list that could be read has a mistake.", "prose")
        color: Colours.muted
        font.pixelSize: Metrics.caption
        horizontalAlignment: Text.AlignHCenter
        wrapMode: Text.Wrap
    }
    Scroller {
        id: groups

        anchors.fill: parent
        spacing: Metrics.px(8)
        model: root.table.groups

        delegate: BareButton {
            id: group

            required property int index
            required property int mark
            required property int size
            required property string summary
            required property string files

            objectName: "mistake" + index
            width: groups.width - Metrics.gap
            height: implicitContentHeight + 2 * padding
            padding: Metrics.gap
            Accessible.name: size + " × " + summary
            onClicked: root.tapped(mark)

            contentItem: Column {
                spacing: Metrics.px(2)

                Words {
                    width: parent.width
                    text: group.size === 1 ? qsTr("1 list") : qsTr("%1 lists").arg(group.size)
                    color: Colours.warning
                    font.pixelSize: Metrics.px(32)
                    font.bold: true

                    Icon {
                        anchors.right: parent.right
                        anchors.verticalCenter: parent.verticalCenter
                        name: "play"
                        colour: Colours.accent
                    }
                }
                Words {
                    width: parent.width
                    text: group.summary
                    font.pixelSize: Metrics.caption
                    lineHeight: 0.9
                    wrapMode: Text.Wrap
                }
                Words {
                    width: parent.width
                    text: group.files
                    color: Colours.muted
                    font.pixelSize: Metrics.presenting ? Metrics.caption : Metrics.small
                    lineHeight: 0.9
                    wrapMode: Text.Wrap
                }
            }
            background: Rectangle {
                radius: Metrics.radius
                color: group.down ? Colours.accentSoft : Colours.warningSoft
                border.color: group.visualFocus ? Colours.accent : Colours.outline
                border.width: group.visualFocus ? Metrics.px(4) : border.color.a > 0 ? Metrics.stroke : 0
            }
        }
    }
}
