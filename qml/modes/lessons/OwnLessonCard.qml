import QtQuick
import HanoiLab
import HanoiLab.Models

// One of the teacher's lessons: a small picture beside its title.
BareButton {
    id: root

    required property string lesson
    required property string title
    required property string details
    required property string subject
    property bool pointed: false

    Accessible.name: title + ". " + details

    background: Surface {
        shaded: !root.down
        color: root.down ? Colours.line : Colours.card

        FocusRing {
            visible: root.visualFocus || root.pointed
            around: Metrics.cardRadius
        }
    }

    CoverPicture {
        id: picture

        x: Metrics.px(12)
        y: x
        width: Math.round(height * 1.25)
        height: root.height - 2 * y
        subject: root.subject
        theme: Colours.theme
        radius: Metrics.radius
    }
    Words {
        id: name

        objectName: "ownTitle"
        x: picture.x + picture.width + Metrics.gap
        y: Metrics.px(4)
        width: root.width - x - Metrics.gap
        height: foot.y - y
        text: root.title.replace("\u2002", "\n")
        font.pixelSize: Metrics.button
        font.bold: true
        fontSizeMode: Text.Fit
        minimumPixelSize: Metrics.px(19)
        lineHeight: 0.8
        wrapMode: Text.Wrap
        elide: Text.ElideRight
        Accessible.ignored: true
    }
    Words {
        id: foot

        objectName: "ownDetails"
        x: name.x
        y: root.height - height - Metrics.px(6)
        width: name.width
        text: root.details
        color: Colours.muted
        font.pixelSize: Metrics.small
        fontSizeMode: Text.HorizontalFit
        Accessible.ignored: true
    }
}
