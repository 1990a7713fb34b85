pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property ClassTable table
    readonly property int inset: Metrics.px(12)
    readonly property int verdictWidth: Metrics.px(Metrics.bilingual ? 370 : 300)
    readonly property int numberWidth: Metrics.px(180)
    readonly property int fileWidth: rows.width - verdictWidth - 2 * numberWidth

    signal tapped(int mark)

    component Heading: BareButton {
        id: heading

        required property int column
        readonly property bool sorts: root.table.sortedBy === column

        objectName: "sortBy" + column
        height: Metrics.touch
        leftPadding: root.inset
        Accessible.name: qsTr("Sort by: %1").arg(text)
        onClicked: root.table.sortBy(column)

        contentItem: Row {
            Bilingual {
                anchors.verticalCenter: parent.verticalCenter
                text: heading.text
                colour: heading.sorts ? Colours.accent : Colours.muted
                alignment: Text.AlignLeft
                font.bold: true
            }
            Icon {
                anchors.verticalCenter: parent.verticalCenter
                width: Metrics.px(24)
                visible: heading.sorts
                name: "on"
                rotation: root.table.descending ? 90 : -90
                colour: Colours.accent
            }
        }
        background: Rectangle {
            radius: Metrics.radius
            color: heading.down ? Colours.accentSoft : "transparent"

            FocusRing {
                visible: heading.visualFocus
            }
        }
    }

    component Cell: Words {
        height: Metrics.px(44)
        font.pixelSize: Metrics.caption
        leftPadding: root.inset
        fontSizeMode: Text.HorizontalFit
        minimumPixelSize: Metrics.px(19)
        elide: Text.ElideMiddle
        Accessible.ignored: true
    }

    heading: table.name

    Row {
        id: headings

        y: -Metrics.px(8)

        Heading {
            width: root.fileWidth
            column: ClassTable.File
            text: qsTr("File", "column")
        }
        Heading {
            width: root.verdictWidth
            column: ClassTable.Verdict
            text: qsTr("Verdict", "column")
        }
        Heading {
            width: root.numberWidth
            column: ClassTable.Moves
            text: qsTr("Moves", "column")
        }
        Heading {
            width: root.numberWidth
            column: ClassTable.Fault
            text: qsTr("First fault", "column")
        }
    }
    Scroller {
        id: rows

        objectName: "marks"
        anchors.fill: parent
        anchors.topMargin: headings.y + headings.height
        model: root.table.rows
        followed: root.table.currentRow
        Accessible.role: Accessible.Table

        delegate: Item {
            id: row

            required property int index
            required property int mark
            required property string file
            required property string verdict
            required property int mood
            required property string sign
            required property string moves
            required property string fault
            required property string feedback
            readonly property bool current: index === root.table.currentRow

            objectName: "mark" + index
            width: rows.width - Metrics.gap
            height: sentence.y + sentence.height + Metrics.px(8)
            Accessible.role: Accessible.Row
            Accessible.name: file + " " + verdict + " " + feedback
            Accessible.onPressAction: root.tapped(mark)

            Rectangle {
                width: parent.width
                height: row.current ? parent.height : Metrics.stroke
                radius: row.current ? Metrics.px(10) : 0
                color: row.current ? Colours.accentSoft : Colours.line
                border.color: Colours.accent
                border.width: row.current ? Metrics.px(2) : 0
            }
            Row {
                y: Metrics.px(4)

                Cell {
                    width: root.fileWidth
                    text: row.file
                    font.bold: true
                }
                Cell {
                    width: root.verdictWidth
                    leftPadding: 2 * root.inset + badge.width
                    text: row.verdict
                    color: badge.color

                    VerdictMark {
                        id: badge

                        x: root.inset
                        anchors.verticalCenter: parent.verticalCenter
                        implicitWidth: Metrics.px(28)
                        mood: row.mood
                        sign: row.sign
                    }
                }
                Cell {
                    width: root.numberWidth
                    text: row.moves
                }
                Cell {
                    width: root.numberWidth - Metrics.gap
                    text: row.fault
                }
            }
            Words {
                id: sentence

                x: root.inset
                y: Metrics.px(46)
                width: parent.width - 2 * x
                text: row.feedback
                color: Colours.muted
                font.pixelSize: Metrics.presenting ? Metrics.caption : Metrics.small
                lineHeight: 0.9
                wrapMode: Text.Wrap
                Accessible.ignored: true
            }
            TapArea {
                onTapped: root.tapped(row.mark)
            }
        }
    }
}
