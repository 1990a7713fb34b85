import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// A page's title and count. Its height does not follow the count, so the panes stay still.
Item {
    id: root

    property string heading
    property string subheading
    property string counter
    property string note
    property alias headingName: title.objectName
    property alias counterName: count.objectName
    readonly property alias headingWords: title
    readonly property alias subheadingWords: subtitle
    // It may grow to two figures.
    property bool longCount: false
    property int roomForCount: counter === "" ? 0 : Metrics.px((Metrics.bilingual ? 700 : 480) * (longCount ? 1.55 : 1))
    // When they do not fit one line, the subheading and the note have a second.
    readonly property bool stacked: note !== "" || (subheading !== "" && title.implicitWidth + oneLine.advanceWidth + roomForCount + 3 * Metrics.pad > width)
    readonly property int firstLine: Metrics.px(stacked ? 64 : 76)
    readonly property int laterLine: Metrics.caption * 1.25
    readonly property bool noteBelow: note !== "" && oneLine.advanceWidth > width * 0.7
    readonly property real lineRoom: width - 2 * title.x - Metrics.px(30)

    Layout.fillWidth: true
    implicitHeight: firstLine + (stacked ? laterLine * (Math.max(1, remark.lineCount) + (noteBelow ? 1 : 0)) + Metrics.px(6) : 0)

    TextMetrics {
        id: oneLine

        font: subtitle.font
        text: root.subheading
    }
    Words {
        id: title

        x: Metrics.px(16)
        y: (root.firstLine - height) / 2
        text: root.heading
        scale: Math.min(1, root.lineRoom / (implicitWidth + count.implicitWidth))
        transformOrigin: Item.Left
        font.pixelSize: Metrics.title
        font.bold: true
        Accessible.role: Accessible.Heading
    }
    Words {
        id: count

        objectName: "counter"
        x: parent.width - width - title.x
        y: (root.firstLine - height) / 2
        text: root.counter
        scale: root.stacked || root.subheading === "" ? title.scale : Math.min(1, (root.lineRoom - subtitle.x - subtitle.width + title.x) / implicitWidth)
        transformOrigin: Item.Right
        color: Colours.accent
        font.pixelSize: Metrics.bilingual ? Metrics.px(36) : Metrics.title
        font.bold: true
    }
    Words {
        id: subtitle

        x: root.stacked ? title.x : title.x + title.width + Metrics.px(26)
        y: root.stacked ? root.firstLine - Metrics.px(8) : title.y + title.baselineOffset - baselineOffset
        text: root.subheading
        scale: Math.min(1, root.lineRoom / Math.max(1, implicitWidth))
        transformOrigin: Item.TopLeft
        color: Colours.muted
        font.pixelSize: Metrics.caption
        lineHeight: 0.84
    }
    Words {
        id: remark

        x: title.x + (root.noteBelow ? 0 : subtitle.width + Metrics.px(30))
        y: subtitle.y + (root.noteBelow ? root.laterLine : 0)
        width: root.width - x - title.x
        text: root.note
        wrapMode: Text.Wrap
        color: Colours.muted
        font.pixelSize: Metrics.caption
        lineHeight: 0.84
        horizontalAlignment: Text.AlignRight
    }
}
