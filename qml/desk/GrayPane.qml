pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property GrayModel gray

    heading: qsTr("Gray code", "title")

    tools: CardTool {
        objectName: "typeStep"
        text: qsTr("Type a step")
        onClicked: pad.open()
    }

    Scroller {
        id: list

        readonly property int nameWidth: Metrics.px(140)
        readonly property int digitSize: Math.max(Metrics.px(20), Math.min(Metrics.px(30), height / 5.4, (width - nameWidth) / root.gray.longest * 1.7))
        readonly property int digitWidth: Math.ceil(digitSize * 0.55)

        anchors.fill: parent
        anchors.leftMargin: Metrics.px(6)
        model: root.gray.forms

        delegate: Item {
            id: form

            required property string name
            required property string digits
            required property int markFrom
            required property int markCount

            width: list.width - Metrics.gap
            height: Math.max(row.height + Metrics.px(4), list.height / 4)
            Accessible.role: Accessible.StaticText
            Accessible.name: name + " " + digits

            Words {
                height: row.y * 2 + list.digitSize * 1.2
                text: form.name
                color: Colours.muted
                font.pixelSize: Metrics.small
                Accessible.ignored: true
            }
            Flow {
                id: row

                anchors.right: parent.right
                anchors.verticalCenter: parent.verticalCenter
                width: Math.min(parent.width - list.nameWidth, form.digits.length * list.digitWidth)

                Repeater {
                    model: form.digits.length

                    Rectangle {
                        id: digit

                        required property int index
                        readonly property bool changed: index >= form.markFrom && index < form.markFrom + form.markCount

                        width: list.digitWidth
                        height: Math.round(list.digitSize * 1.2)
                        radius: Metrics.px(4)
                        color: changed ? Colours.accent : "transparent"

                        Words {
                            anchors.centerIn: parent
                            text: form.digits.charAt(digit.index)
                            color: digit.changed ? Colours.card : Colours.ink
                            font.family: Colours.codeFamily
                            font.pixelSize: list.digitSize
                            Accessible.ignored: true
                        }
                    }
                }
            }
        }
    }
    ScrollKeys {
        view: list
        Accessible.name: root.heading
    }
    SheetLoader {
        id: pad

        sourceComponent: NumberPad {
            heading: qsTr("The position after a step", "title")
            range: qsTr("Single moves from all off, from 0 to 2⁶⁴ − 1", "prose")
            onEntered: typed => settle(root.gray.showStep(typed))
        }
    }
    Viewer {
        model: root.gray
        active: root.visible
    }
}
