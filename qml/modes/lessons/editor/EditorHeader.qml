pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// What the editor lays over a page's header: spots for its titles, and a dot for each sentence.
Item {
    id: root

    required property LessonEditor editor
    required property Header header

    component Over: Item {
        required property Item words
        property real least: 0

        x: words.x - Metrics.px(14)
        y: words.y + (words.height - height) / 2
        width: Math.max(least, words.width * words.scale + Metrics.px(26))
        height: Math.min(Metrics.px(66), words.height + Metrics.px(8))
    }

    Over {
        visible: !root.editor.player.isTitlePage
        words: root.header.headingWords
        least: root.header.heading === "" ? Metrics.px(300) : 0

        Spot {
            field: "title"
            words: root.header.heading
            em: Metrics.title
            bold: true
            centred: false
        }
    }
    Over {
        visible: root.header.subheading !== ""
        words: root.header.subheadingWords

        Spot {
            field: "part"
            words: root.header.subheading
            em: Metrics.caption
            centred: false
        }
    }
    PushButton {
        objectName: "lessonName"
        visible: root.editor.player.isTitlePage
        width: Math.min(implicitWidth, root.width - Metrics.px(400))
        clip: true
        glyph: "edit"
        text: root.editor.lessonTitle
        ink: Colours.accent
        onClicked: root.editor.writeAboutLesson()
    }
    Row {
        x: root.width - width - Metrics.px(18)
        y: root.header.firstLine - Metrics.px(10)
        visible: root.editor.beatCount > 1
        spacing: Metrics.px(6)

        Repeater {
            model: root.editor.beatCount

            Rectangle {
                required property int index

                width: Metrics.px(index === root.editor.beat ? 30 : 11)
                height: Metrics.px(11)
                radius: height / 2
                color: index === root.editor.beat ? Colours.accent : Colours.strongLine
            }
        }
    }
}
