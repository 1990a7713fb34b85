import QtQuick
import HanoiLab
import HanoiLab.Models

PushButton {
    id: root

    required property int index
    required property string lesson
    required property string title
    required property string details
    required property string summary
    required property string resume
    property bool pointed: false

    objectName: "lesson-" + lesson
    spoken: title + ". " + details + ". " + summary + " " + resume

    FocusRing {
        visible: root.pointed
    }
    Rectangle {
        id: badge

        x: Metrics.pad
        y: Metrics.pad
        width: Metrics.px(52)
        height: width
        radius: width / 2
        color: root.resume !== "" ? Colours.accent : Colours.accentSoft

        Words {
            anchors.centerIn: parent
            text: root.index + 1
            color: root.resume !== "" ? Colours.card : Colours.accent
            font.pixelSize: Metrics.px(30)
            font.bold: true
        }
    }
    Words {
        id: name

        x: badge.x + badge.width + y
        y: Metrics.px(14)
        width: root.width - x - y
        height: Metrics.px(Metrics.bilingual ? 78 : 58)
        text: root.title
        font.pixelSize: Metrics.px(Metrics.bilingual ? 29 : 34)
        font.bold: true
        fontSizeMode: Text.HorizontalFit
        lineHeight: 0.85
    }
    Words {
        x: name.x
        y: name.y + name.height
        width: name.width
        height: foot.y - y
        text: root.summary
        color: Colours.muted
        font.pixelSize: Metrics.wide ? Metrics.small : Metrics.button
        fontSizeMode: Text.Fit
        lineHeight: 0.86
        wrapMode: Text.Wrap
        verticalAlignment: Text.AlignTop
    }
    Words {
        id: foot

        objectName: "details-" + root.lesson
        x: name.x
        y: root.height - height - name.y
        width: name.width
        height: Metrics.px(32)
        text: root.resume !== "" ? root.resume : root.details
        color: Colours.accent
        font.pixelSize: Metrics.small
        font.bold: root.resume !== ""
        fontSizeMode: Text.HorizontalFit
    }
}
