pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property GrayModel gray

    heading: qsTr("Gray code", "title")
    implicitHeight: headingHeight + 4 * Math.round(Metrics.caption * 1.3) + Metrics.gap

    tools: CardTool {
        objectName: "typeStep"
        glyph: "keys"
        text: root.width > Metrics.px(600) ? spoken : ""
        spoken: qsTr("Type a step")
        onClicked: pad.open()
    }

    Scroller {
        id: list

        readonly property int nameSize: Math.min(digitSize, Metrics.px(44))
        readonly property real nameEms: Metrics.bilingual ? 11 : 6
        // A number of a size that people use is never broken; the name shrinks first.
        readonly property int nameWidth: Math.min(nameSize * nameEms, width - Metrics.gap - Math.min(root.gray.longest, 12) * digitWidth)
        readonly property int digitSize: Math.max(Metrics.presenting ? Metrics.caption : Metrics.small, Math.min(Metrics.px(72), height / 5.2, (width - Metrics.gap) / (nameEms + root.gray.longest * 0.58)))
        readonly property int digitWidth: Math.ceil(digitSize * 0.55)

        anchors.fill: parent
        anchors.leftMargin: Metrics.px(12)
        model: root.gray.forms

        delegate: Item {
            id: form

            required property string name
            required property string digits
            required property int markFrom
            required property int markCount

            width: list.width - Metrics.gap
            height: Math.max(row.height + Metrics.px(2), Math.floor(list.height / 4))
            Accessible.role: Accessible.StaticText
            Accessible.name: name + " " + digits

            Words {
                height: row.y * 2 + list.digitSize * 1.2
                width: list.nameWidth
                text: form.name
                fontSizeMode: Text.HorizontalFit
                color: Colours.muted
                font.pixelSize: list.nameSize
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

        source: Qt.resolvedUrl("StepPad.qml")
        given: root.gray
        givenAs: "gray"
    }
    Viewer {
        model: root.gray
        active: root.visible
    }
}
