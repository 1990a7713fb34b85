import QtQuick
import HanoiLab
import HanoiLab.Models

// The name of a class, over its picture.
Item {
    id: root

    required property PaneModel pane

    Words {
        id: name

        objectName: "classTitle"
        y: !root.pane.pictured ? (parent.height - height - line.height) / 2 : 0
        width: parent.width
        height: parent.height * (Metrics.bilingual ? 0.3 : 0.22)
        text: root.pane.claim
        color: Colours.accent
        font.pixelSize: Metrics.px(130)
        font.bold: true
        fontSizeMode: Text.Fit
        lineHeight: Metrics.bilingual ? 0.84 : 1
        horizontalAlignment: Text.AlignHCenter
        Accessible.role: Accessible.Heading

        Spot {
            anchors.rightMargin: Metrics.touch
            anchors.leftMargin: Metrics.touch
            field: root.pane.field + ".text"
            words: name.text
            em: name.font.pixelSize
            bold: true
        }
    }
    LessonWords {
        id: line

        y: name.y + name.height
        width: parent.width
        height: words === "" ? 0 : implicitHeight + Metrics.pad
        words: root.pane.caption
        color: Colours.muted

        Spot {
            anchors.rightMargin: Metrics.touch
            anchors.leftMargin: Metrics.touch
            field: line.words === "" ? "" : root.pane.field + ".caption"
            words: line.words
        }
    }
    CoverPicture {
        anchors.horizontalCenter: parent.horizontalCenter
        y: line.y + line.height + Metrics.gap
        width: Math.min(parent.width, Math.round(height * 2.3))
        height: !root.pane.pictured ? 0 : parent.height - y
        subject: root.pane.picture
        image: root.pane.image
        theme: Colours.theme
        radius: Metrics.cardRadius

        TapArea {
            enabled: Editing.on
            onTapped: Editing.tapped(root.pane.field)
        }
    }
}
