pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

Sheet {
    id: root

    required property LessonsMode mode
    readonly property LessonPlayer player: mode.player

    heading: player.lessonTitle


    Words {
        text: root.player.details
        color: Colours.muted
        font.pixelSize: Metrics.button
    }
    Scroller {
        id: list

        Layout.preferredWidth: Metrics.px(1320)
        Layout.preferredHeight: Math.min(count * (Metrics.touch + spacing), Metrics.window.height - Metrics.px(310))
        spacing: Metrics.px(4)
        model: root.player.pages

        delegate: PushButton {
            id: row

            required property int index
            required property string title
            required property string timing
            required property bool optional
            required property bool current

            objectName: "page" + (index + 1)
            width: list.width - Metrics.pad
            spoken: title + ", " + timing
            highlighted: current
            onClicked: {
                root.player.goToPage(index);
                root.close();
            }

            Words {
                x: Metrics.px(30)
                width: minutes.x - 2 * x
                height: parent.height
                text: (row.index + 1) + "    " + row.title
                color: row.ink
                font.pixelSize: Metrics.px(28)
                fontSizeMode: Text.HorizontalFit
            }
            Words {
                id: minutes

                x: parent.width - width - Metrics.px(30)
                height: parent.height
                text: row.timing
                color: row.current ? row.ink : row.optional ? Colours.accent : Colours.muted
                font.pixelSize: Metrics.button
            }
        }
    }
}
