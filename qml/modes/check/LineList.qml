pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// The student's own lines. Only those in view exist, and they are placed from the view's top.
Flickable {
    id: root

    required property LineWindow lines
    readonly property int pitch: Math.max(Metrics.dots(48), Metrics.px(60))
    readonly property int gutter: Metrics.px(28 + (Metrics.presenting ? 19 : 14) * String(lines.total).length)

    signal tapped(int line)

    function follow(): void {
        const top = (lines.current - 1) * pitch;
        const margin = Math.min(pitch, (height - pitch) / 2);
        const near = Math.min(Math.max(contentY, top + pitch + margin - height), top - margin);
        const wanted = Math.abs(near - contentY) > 2 * pitch ? top - (height - pitch) / 2 : near;
        cancelFlick();
        contentY = Math.round(Math.max(0, Math.min(wanted, lines.total * pitch - height)));
    }

    objectName: "lines"
    clip: true
    contentHeight: lines.total * pitch
    flickableDirection: Flickable.VerticalFlick
    boundsBehavior: Flickable.StopAtBounds
    Accessible.role: Accessible.List
    onHeightChanged: follow()
    onPitchChanged: follow()

    // Wide enough for a finger, since it is the way across a long list.
    T.ScrollBar.vertical: ScrollMark {
        z: 1
        implicitWidth: Metrics.px(40)
        leftPadding: Metrics.px(30)
    }

    Connections {
        function onCurrentChanged(): void {
            root.follow();
        }

        function onTotalChanged(): void {
            root.follow();
        }

        target: root.lines
    }
    Binding {
        target: root.lines
        property: "first"
        value: Math.floor(root.contentY / root.pitch) + 1
    }
    Binding {
        target: root.lines
        property: "count"
        value: Math.ceil(root.height / root.pitch) + 1
    }
    Item {
        parent: root
        anchors.fill: parent

        Repeater {
            model: root.lines.rows

            Item {
                id: row

                required property int number
                required property string words
                required property int kind
                readonly property bool current: number === root.lines.current
                readonly property bool wrong: kind === LineWindow.Fault || kind === LineWindow.Detour

                objectName: "line" + number
                y: Math.round((number - 1) * root.pitch - root.contentY)
                width: root.width - Metrics.pad
                height: root.pitch
                Accessible.role: Accessible.ListItem
                Accessible.name: number + " " + words + " " + tag.text
                Accessible.onPressAction: root.tapped(number)

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: Metrics.px(2)
                    visible: row.current || row.wrong
                    radius: Metrics.px(10)
                    color: row.wrong ? Colours.warningSoft : Colours.accentSoft
                    border.color: row.wrong ? Colours.warning : Colours.accent
                    border.width: row.current ? Metrics.px(3) : 0
                }
                Words {
                    width: root.gutter - Metrics.gap
                    height: parent.height
                    text: row.number
                    color: Colours.muted
                    font.pixelSize: Metrics.presenting ? Metrics.caption : Metrics.small
                    horizontalAlignment: Text.AlignRight
                    Accessible.ignored: true
                }
                Words {
                    x: root.gutter + Metrics.px(4)
                    width: tag.x - x - Metrics.px(4)
                    height: parent.height
                    text: row.words
                    color: row.kind === LineWindow.Skipped || row.kind === LineWindow.Unreached ? Colours.muted : Colours.ink
                    font.family: Colours.codeFamily
                    font.pixelSize: Metrics.px(32)
                    font.bold: row.current
                    fontSizeMode: Text.HorizontalFit
                    minimumPixelSize: Metrics.px(19)
                    elide: Text.ElideRight
                    Accessible.ignored: true
                }
                Words {
                    id: tag

                    x: parent.width - width - Metrics.gap
                    height: parent.height
                    text: row.kind === LineWindow.Fault ? qsTr("wrong", "a line") : row.kind === LineWindow.Detour ? qsTr("detour", "a line") : row.kind === LineWindow.Skipped && row.words.trim() !== "" ? qsTr("skipped", "a line") : ""
                    color: row.wrong ? Colours.warning : Colours.muted
                    font.pixelSize: Metrics.presenting ? Metrics.caption : Metrics.small
                    font.bold: row.wrong
                    Accessible.ignored: true
                }
                TapArea {
                    onTapped: root.tapped(row.number)
                }
            }
        }
    }
    Viewer {
        model: root.lines
        active: root.visible
    }
}
