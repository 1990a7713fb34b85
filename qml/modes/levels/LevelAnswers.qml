pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The answers to a question, in one row. One that was wrong is crossed.
Item {
    id: root

    required property Challenge challenge

    Row {
        anchors.horizontalCenter: parent.horizontalCenter
        spacing: Metrics.gap

        Repeater {
            id: answers

            model: root.challenge.options

            BareButton {
                id: button

                required property int index
                required property string answer
                required property string spoken
                required property int piece
                required property bool chosen
                required property bool wrong

                objectName: "answer" + index
                width: Math.min(Metrics.px(230), Math.floor(root.width / Math.max(1, answers.count)) - Metrics.gap)
                height: root.height - Metrics.px(12)
                Accessible.name: spoken + (wrong ? ", " + qsTr("not this one") : "")
                onClicked: root.challenge.choose(index)

                background: Surface {
                    shaded: !button.down
                    color: button.wrong ? Colours.warningSoft : button.chosen || button.down ? Colours.accentSoft : Colours.card
                    border.color: button.chosen ? Colours.accent : Colours.strongLine
                    border.width: button.chosen ? Metrics.px(5) : Metrics.stroke

                    FocusRing {
                        visible: button.visualFocus
                        around: Metrics.cardRadius
                    }
                }

                Rectangle {
                    anchors.horizontalCenter: parent.horizontalCenter
                    y: Metrics.px(12)
                    width: Metrics.px(38 + 16 * button.piece)
                    height: Metrics.px(38)
                    visible: button.piece > 0
                    radius: height / 2
                    color: Colours.ofDisc(button.piece)

                    Words {
                        anchors.centerIn: parent
                        anchors.verticalCenterOffset: -Metrics.px(1)
                        text: button.piece
                        color: Colours.discInk
                        font.pixelSize: Metrics.button
                        font.bold: true
                        Accessible.ignored: true
                    }
                }
                Words {
                    anchors.centerIn: parent
                    anchors.verticalCenterOffset: Metrics.px(button.piece > 0 ? 22 : -2)
                    text: button.answer
                    font.pixelSize: Metrics.px(button.piece > 0 ? 36 : 56)
                    font.bold: true
                    Accessible.ignored: true
                }
                Icon {
                    x: parent.width - width - Metrics.px(8)
                    y: Metrics.px(10)
                    visible: button.wrong
                    name: "close"
                    colour: Colours.warning
                }
            }
        }
    }
}
