import QtQuick
import HanoiLab
import HanoiLab.Models

Item {
    id: root

    property string heading
    property string subheading
    property string counter
    property string note
    // When the four do not fit one line, the subheading goes beneath the heading.
    readonly property bool stacked: title.implicitWidth + subtitle.implicitWidth + Math.max(countWidth.advanceWidth, remark.implicitWidth) + 3 * Metrics.pad > width

    implicitHeight: Metrics.px(72)

    TextMetrics {
        id: countWidth

        font: count.font
        text: root.counter
    }
    Words {
        id: title

        x: Metrics.px(6)
        y: (root.stacked ? root.height * 0.3 : root.height / 2) - height / 2
        text: root.heading
        scale: Math.min(root.stacked ? 0.8 : 1, (root.width - count.width * count.scale - 2 * Metrics.pad) / implicitWidth)
        transformOrigin: Item.Left
        font.pixelSize: Metrics.title
        font.bold: true
        Accessible.role: Accessible.Heading
    }
    Words {
        id: subtitle

        x: root.stacked ? title.x : title.x + title.width + Metrics.px(26)
        y: (root.stacked ? root.height * 0.8 : root.height * 0.54) - height / 2
        text: root.subheading
        scale: root.stacked ? 0.75 : 1
        transformOrigin: Item.Left
        color: Colours.muted
        font.pixelSize: Metrics.px(30)
    }
    Words {
        id: count

        objectName: "counter"
        x: parent.width - width - title.x
        y: (root.note !== "" ? root.height * 0.3 : root.height / 2) - height / 2
        text: root.counter
        scale: root.note !== "" ? 0.85 : 1
        transformOrigin: Item.Right
        color: Colours.accent
        font.pixelSize: Metrics.title
        font.bold: true
    }
    Words {
        id: remark

        readonly property real room: root.width - 2 * Metrics.pad - (root.stacked ? subtitle.width * subtitle.scale : 0)

        x: parent.width - width - title.x
        y: root.height * 0.8 - height / 2
        text: root.note
        scale: Math.min(1, room / implicitWidth)
        transformOrigin: Item.Right
        color: Colours.muted
        font.pixelSize: Metrics.small
    }
}
