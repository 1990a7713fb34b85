pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

RowLayout {
    id: root

    required property LessonPlayer player
    required property Actions actions

    spacing: Metrics.gap

    Item {
        Layout.fillWidth: true
        Layout.fillHeight: true
    }
    LayoutRepeater {
        model: root.player.choices

        PushButton {
            id: choice

            required property int index
            required property string words
            required property int tone
            required property string field
            readonly property color colour: tone === Tone.Good ? Colours.good : tone === Tone.Warning ? Colours.warning : Colours.accent

            objectName: "choice" + index
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Layout.maximumWidth
            Layout.maximumWidth: Math.max(Metrics.px(words === "" ? 340 : 260), wholeChoice.width + 2 * mark.width + Metrics.px(56))
            spoken: Formula.flat(words)
            focusPolicy: Editing.on ? Input.NoFocus : Input.TabFocus
            onClicked: root.player.choose(index)

            Rectangle {
                anchors.fill: parent
                radius: choice.radius
                color: choice.tone === Tone.Good ? Colours.goodSoft : choice.tone === Tone.Warning ? Colours.warningSoft : "transparent"
                border.color: choice.tone === Tone.Neutral && !root.player.asking ? "transparent" : choice.colour
                border.width: Metrics.px(3)
            }
            Icon {
                id: mark

                x: Metrics.px(14)
                anchors.verticalCenter: parent.verticalCenter
                width: Metrics.large
                visible: choice.tone !== Tone.Neutral
                name: choice.tone === Tone.Good ? "tick" : "close"
                colour: choice.colour
            }
            LessonWords {
                objectName: "lessonChoice"
                anchors.fill: parent
                anchors.leftMargin: mark.width + Metrics.px(22)
                anchors.rightMargin: Math.min(anchors.leftMargin, Math.max(Metrics.px(8), choice.width - wholeChoice.width - anchors.leftMargin - 2))
                words: choice.words
                fontSizeMode: Text.Fit
                Accessible.ignored: true

                Ruler {
                    id: wholeChoice
                }
            }
            Spot {
                field: choice.field
                words: choice.words
                prompt: qsTr("Choice %1", "title").replace(/%1/g, choice.index + 1)
            }
        }
    }
    ActionButton {
        actions: root.actions
        name: "typeAnswer"
        Layout.fillHeight: true
        ink: Colours.accent
        horizontalPadding: Metrics.px(40)
        font.pixelSize: Metrics.large
        text: qsTr("Type the answer", "title")
    }
    Item {
        Layout.fillWidth: true
    }
}
