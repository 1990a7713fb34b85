import QtQuick
import HanoiLab
import HanoiLab.Models

// A card of the first screen: a picture over its name.
BareButton {
    id: root

    required property string subject
    property string title
    property string details
    property alias detailsName: foot.objectName
    property color ground: Colours.card
    property bool large: false
    // The picture reaches the card's edges.
    property bool bleeds: false
    // The arrow keys have reached it.
    property bool pointed: false
    // The lines that its row of cards keeps for a name in one language.
    property int titleLines: 1
    readonly property int margin: Metrics.px(large && Metrics.wide ? 28 : 16)
    readonly property int titleHeight: Metrics.px(large ? (Metrics.bilingual ? 70 : titleLines * (Metrics.wide ? 43 : 33)) : Metrics.bilingual ? (Metrics.wide ? 56 : 74) : titleLines * (Metrics.wide ? 32 : 27))

    Accessible.name: title + ". " + details

    background: Surface {
        shaded: !root.down
        color: root.down ? Colours.line : root.ground

        FocusRing {
            visible: root.visualFocus || root.pointed
            around: Metrics.cardRadius
        }
    }

    CoverPicture {
        x: root.bleeds ? 0 : Metrics.px(root.large ? 22 : 14)
        y: x
        width: root.width - 2 * x
        height: name.y - y - Metrics.px(root.bleeds ? 16 : 6)
        subject: root.subject
        theme: Colours.theme
        radius: root.bleeds ? Metrics.cardRadius : 0
    }
    Bilingual {
        id: name

        x: root.margin
        y: foot.y - Math.max(height, root.titleHeight)
        room: root.width - x - Metrics.px(8)
        text: root.title
        alignment: Text.AlignLeft
        font.pixelSize: root.large && Metrics.wide ? Metrics.px(36) : root.large || Metrics.wide ? Metrics.button : Metrics.small
        font.bold: true
        secondSize: root.large ? Metrics.small : Metrics.px(19)
    }
    Bilingual {
        id: foot

        x: root.margin
        y: root.height - height - Metrics.px(root.large ? 18 : 10)
        room: name.room
        topPadding: Metrics.px(4)
        text: root.details
        colour: Colours.muted
        alignment: Text.AlignLeft
        font.pixelSize: root.large && Metrics.wide && !Metrics.bilingual ? Metrics.button : Metrics.small
    }
}
