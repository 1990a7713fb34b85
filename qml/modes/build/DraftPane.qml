pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The program, with a button for each blank.
Card {
    id: root

    required property BuildMode mode
    readonly property bool isWords: mode.preferences.codeForm === "words"
    readonly property bool isDoubled: mode.secondOfLine !== ""
    // The program's longest line is about this many ems wide, with its buttons.
    readonly property real widthInEms: mode.preferences.codeForm === "cpp" ? 28.5 : 26.5
    readonly property int fontSize: Math.max(Metrics.small, Math.min(Metrics.px(56), (width - Metrics.px(40)) / widthInEms, height / ((isWords ? 11 : 14.5) + (isDoubled ? 2 : 0))))
    readonly property string family: isWords ? Colours.textFamily : Colours.codeFamily

    objectName: "draft"
    Accessible.name: qsTr("Code", "title")

    Column {
        id: column

        anchors.verticalCenter: parent.verticalCenter
        width: parent.width

        Repeater {
            model: root.mode.lines

            Rectangle {
                id: line

                required property int index
                required property QtObject tokens
                required property bool indented
                required property bool lit
                required property bool guilty

                width: column.width
                height: row.height
                radius: Metrics.px(8)
                color: guilty ? Colours.warningSoft : lit ? Colours.accentSoft : "transparent"

                Words {
                    anchors.verticalCenter: parent.verticalCenter
                    width: root.fontSize * 0.8
                    visible: !line.guilty
                    text: line.index + 1
                    color: line.lit ? Colours.accent : Colours.muted
                    font.family: Colours.codeFamily
                    font.pixelSize: root.fontSize
                    font.bold: line.lit
                    horizontalAlignment: Text.AlignRight
                    Accessible.ignored: true
                }
                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    width: root.fontSize
                    visible: line.guilty
                    name: "close"
                    colour: Colours.warning
                }
                Row {
                    id: row

                    x: root.fontSize * (line.indented ? 2 : 1.2)
                    spacing: Metrics.px(6)

                    Repeater {
                        model: line.tokens

                        Item {
                            id: token

                            required property string words
                            required property int blank
                            required property string styled
                            required property color ink

                            anchors.verticalCenter: row.verticalCenter
                            width: blank < 0 ? fixed.width : slot.width
                            height: blank < 0 ? root.fontSize * 1.3 * Math.max(1, fixed.lineCount) : slot.height

                            Words {
                                id: fixed

                                width: Math.min(wholeToken.width, column.width - row.x - Metrics.px(44))
                                height: parent.height
                                visible: token.blank < 0
                                lineHeight: 0.88
                                wrapMode: Text.Wrap
                                text: token.styled
                                textFormat: Text.StyledText
                                Accessible.name: token.words
                                font.family: root.family
                                font.pixelSize: root.fontSize

                                Ruler {
                                    id: wholeToken
                                }
                            }
                            PushButton {
                                id: slot

                                objectName: "blank" + token.blank
                                visible: token.blank >= 0
                                implicitHeight: Math.max(Metrics.touch, root.fontSize * 2)
                                horizontalPadding: root.fontSize * 0.45
                                radius: Metrics.radius
                                ground: Colours.page
                                topInset: Metrics.px(6)
                                bottomInset: topInset
                                text: token.words
                                ink: highlighted ? Colours.card : token.ink
                                font.family: root.family
                                font.pixelSize: root.fontSize
                                font.bold: true
                                highlighted: root.mode.selected === token.blank
                                onClicked: root.mode.selected = token.blank
                            }
                        }
                    }
                }
            }
        }
        SecondLanguageFoot {
            x: root.fontSize * 1.2
            height: root.fontSize * 2
            topPadding: root.fontSize * 0.4
            visible: root.isDoubled
            text: root.mode.secondOfLine
            font.pixelSize: root.fontSize
            fontSizeMode: Text.HorizontalFit
            minimumPixelSize: Metrics.small
            ruleY: root.fontSize * 0.3
        }
    }
}
