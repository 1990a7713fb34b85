pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

LessonCard {
    id: root

    required property BarsPaneModel pane
    readonly property bool pictured: pane.picture !== ""

    caption: pane.caption
    field: pane.field

    Column {
        id: column

        // With pictures, the first bar needs only one row of them, and leaves the rest to the others.
        readonly property real firstHeight: root.pictured && rows.count > 1 ? height * 0.3 : height / Math.max(1, rows.count)

        anchors.fill: parent
        anchors.leftMargin: Metrics.gap
        anchors.rightMargin: Metrics.px(44)

        Repeater {
            id: rows

            model: root.pane.bars

            Item {
                id: bar

                required property int index
                required property string label
                required property string amount
                required property real share
                required property real pictures
                required property bool hidden
                required property bool fresh
                required property string field
                readonly property int em: Math.max(Metrics.caption, Math.min(Metrics.bilingual ? Metrics.px(36) : Metrics.px(48), height * 0.36))

                width: column.width
                height: index === 0 ? column.firstHeight : (column.height - column.firstHeight) / (rows.count - 1)

                Flow {
                    id: name

                    width: parent.width

                    FormulaWords {
                        width: Math.min(wholeLabel.width, name.width)
                        rightPadding: bar.em * 0.7
                        words: bar.label
                        font.pixelSize: bar.em
                        lineHeight: 0.9
                        wrapMode: Text.Wrap

                        Ruler {
                            id: wholeLabel
                        }
                    }
                    FormulaWords {
                        objectName: "lessonAmount"
                        width: Math.min(wholeAmount.width, name.width)
                        words: bar.amount
                        color: bar.fresh ? Colours.good : bar.hidden ? Colours.muted : Colours.accent
                        font.pixelSize: bar.em
                        font.bold: true
                        lineHeight: 0.9
                        wrapMode: Text.Wrap

                        Ruler {
                            id: wholeAmount
                        }
                    }
                }
                Spot {
                    anchors.fill: name
                    anchors.leftMargin: -Metrics.px(10)
                    field: bar.field
                    words: bar.label + bar.amount
                    em: bar.em
                    centred: false
                }
                Rectangle {
                    y: name.height + Metrics.px(6)
                    width: bar.hidden ? 0 : Math.max(Metrics.px(5), parent.width * bar.share)
                    height: Math.max(Metrics.px(8), Math.min(Metrics.px(80), parent.height - y - Metrics.gap))
                    visible: !root.pictured
                    radius: Math.min(Metrics.px(12), height / 2)
                    color: Colours.accent
                    border.color: Qt.darker(color, 1.5)
                }
                Flow {
                    id: tiles

                    // One size for every bar: that at which the last could hold fifty.
                    readonly property int side: Math.max(1, Math.floor(Math.min(column.firstHeight - name.height - Metrics.px(10), Math.sqrt(column.width * Math.max(1, (column.height - column.firstHeight) / Math.max(1, rows.count - 1) - name.height) / Math.max(50, bar.pictures)) * 0.88)))

                    y: name.height + Metrics.px(6)
                    width: parent.width

                    Repeater {
                        model: root.pictured ? Math.ceil(bar.pictures) : 0

                        Item {
                            id: tile

                            required property int index

                            width: Math.ceil(tiles.side * Math.min(1, bar.pictures - index))
                            height: tiles.side
                            clip: width < tiles.side

                            CoverPicture {
                                width: Math.round(tiles.side * 0.94)
                                height: width
                                repeated: true
                                subject: root.pane.picture
                                theme: Colours.theme
                            }
                        }
                    }
                }
            }
        }
    }
}
