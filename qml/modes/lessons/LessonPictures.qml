pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property PicturesPaneModel pane

    caption: pane.caption
    field: pane.field

    Grid {
        id: grid

        readonly property bool small: frames.count > 5
        readonly property int lines: Math.ceil(Math.max(1, frames.count) / columns)

        // How wide a toy can be in so many rows, under its caption.
        function toyWidth(rows: int): real {
            return Math.min(width / Math.ceil(frames.count / rows), 1.6 * (height / rows - Metrics.caption * (Metrics.bilingual ? 3.2 : 1.8)));
        }

        anchors.fill: parent
        columns: Math.max(1, Math.ceil(frames.count / (frames.count > 12 ? 4 : small || toyWidth(2) > toyWidth(1) ? 2 : 1)))
        spacing: Metrics.px(8)

        Repeater {
            id: frames

            model: root.pane.pictures

            Rectangle {
                id: frame

                required property Board board
                required property string caption
                required property bool hidden
                required property bool fresh
                required property bool later
                required property string field
                // Where the frames are low, the caption stands beside the picture.
                readonly property bool beside: grid.lines > 2

                width: (grid.width + grid.spacing) / grid.columns - grid.spacing
                height: (grid.height + grid.spacing) / grid.lines - grid.spacing
                opacity: later ? 0 : 1
                radius: Metrics.radius
                color: fresh ? Colours.goodSoft : Colours.page
                border.color: fresh ? Colours.good : Colours.outline
                border.width: fresh ? Metrics.px(3) : border.color.a

                Words {
                    id: label

                    x: Metrics.px(8)
                    y: Metrics.px(2)
                    width: parent.width * (frame.beside ? 0.42 : 1) - 2 * x
                    height: frame.beside ? parent.height - 2 * y : font.pixelSize * (Metrics.bilingual && !grid.small ? 2.7 : 1.45)
                    text: frame.caption
                    font.pixelSize: grid.small ? Metrics.caption : Metrics.px(Metrics.presenting ? 36 : 32)
                    fontSizeMode: Text.HorizontalFit
                    lineHeight: lineCount > 1 ? 0.82 : 1
                    horizontalAlignment: Text.AlignHCenter

                    Spot {
                        field: frame.field
                        words: frame.caption
                        prompt: ""
                        em: label.font.pixelSize
                    }
                }
                Item {
                    anchors.fill: parent
                    anchors.margins: Metrics.px(8)
                    anchors.leftMargin: frame.beside ? label.x + label.width : anchors.margins
                    anchors.topMargin: frame.beside ? anchors.margins : label.height

                    BoardView {
                        anchors.fill: parent
                        active: !frame.hidden
                        board: frame.board
                        picture: frames.count > 8
                        hasRoles: false
                    }
                    Words {
                        anchors.centerIn: parent
                        visible: frame.hidden && !frame.later
                        text: "?"
                        color: Colours.muted
                        font.pixelSize: Metrics.px(grid.small ? 44 : 90)
                    }
                }
            }
        }
    }
}
