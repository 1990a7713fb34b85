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

    actions: PushButton {
        objectName: "afresh"
        glyph: "restart"
        text: root.mode.actions.named("lessonAfresh").title
        onClicked: {
            root.close();
            root.mode.actions.named("lessonAfresh").trigger();
        }
    }

    Words {
        text: root.player.details
        color: Colours.muted
        font.pixelSize: Metrics.button
    }
    Scroller {
        id: list

        Layout.preferredWidth: Metrics.px(Metrics.wide ? 1560 : 1340)
        Layout.preferredHeight: Math.min(count * (Metrics.touch + spacing), Metrics.window.height - Metrics.px(310))
        spacing: Metrics.px(4)
        model: root.player.pages
        followed: root.player.pageIndex

        delegate: Row {
            id: row

            required property int index
            required property string title
            required property string timing
            required property bool optional
            required property bool current
            required property bool taught

            spacing: Metrics.px(8)

            PushButton {
                id: opener

                objectName: "page" + (row.index + 1)
                width: list.width - Metrics.pad - teach.width - row.spacing
                spoken: row.title + ", " + row.timing
                highlighted: row.current
                onClicked: {
                    root.player.goToPage(row.index);
                    root.close();
                }

                Words {
                    x: Metrics.px(30)
                    width: minutes.x - 2 * x
                    height: parent.height
                    text: (row.index + 1) + "    " + row.title
                    color: row.taught || row.current ? opener.ink : Colours.muted
                    font.pixelSize: Metrics.px(28)
                    font.strikeout: !row.taught
                    fontSizeMode: Text.HorizontalFit
                }
                Words {
                    id: minutes

                    x: parent.width - width - Metrics.px(30)
                    height: parent.height
                    text: row.timing
                    color: row.current ? opener.ink : row.optional ? Colours.accent : Colours.muted
                    font.pixelSize: Metrics.button
                }
            }
            Toggle {
                id: teach

                objectName: "teach" + (row.index + 1)
                visible: row.optional
                text: qsTr("Teach", "a page")
                on: row.taught
                Accessible.name: text + " " + row.title
                onClicked: root.player.setTaught(row.index, !row.taught)
            }
        }
    }
}
