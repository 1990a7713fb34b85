pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// The program, with a button for each blank.
Card {
    id: root

    required property BuildMode mode
    readonly property Preferences preferences: mode.preferences
    readonly property bool isWords: preferences.codeForm === "words"
    readonly property int fontSize: Metrics.px(Metrics.wide ? 30 : isWords ? 27 : 23)
    readonly property string family: isWords ? Colours.textFamily : Colours.codeFamily

    heading: qsTr("Code", "title")
    implicitHeight: headingHeight + column.height + Metrics.gap

    tools: CodeForms {
        preferences: root.preferences
    }

    Column {
        id: column

        width: parent.width

        Repeater {
            model: root.mode.lines

            Rectangle {
                id: line

                required property QtObject tokens
                required property bool indented
                required property bool lit
                required property bool guilty

                width: column.width
                height: row.height
                radius: Metrics.px(8)
                color: guilty ? Colours.warningSoft : lit ? Colours.accentSoft : "transparent"

                Icon {
                    anchors.verticalCenter: parent.verticalCenter
                    width: root.fontSize
                    visible: line.lit || line.guilty
                    name: line.guilty ? "close" : "play"
                    colour: line.guilty ? Colours.warning : Colours.accent
                }
                Row {
                    id: row

                    x: root.fontSize * (line.indented ? 2 : 1.1)
                    spacing: Metrics.px(6)

                    Repeater {
                        model: line.tokens

                        Item {
                            id: token

                            required property string words
                            required property int blank

                            anchors.verticalCenter: row.verticalCenter
                            width: blank < 0 ? fixed.width : slot.width
                            height: blank < 0 ? root.fontSize * (line.indented ? 1.25 : 1.4) : slot.height

                            Words {
                                id: fixed

                                height: parent.height
                                visible: token.blank < 0
                                text: token.words
                                font.family: root.family
                                font.pixelSize: root.fontSize
                            }
                            PushButton {
                                id: slot

                                objectName: "blank" + token.blank
                                visible: token.blank >= 0
                                topInset: Metrics.px(4)
                                bottomInset: topInset
                                text: token.words
                                ink: highlighted ? Colours.card : Colours.accent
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
    }
}
