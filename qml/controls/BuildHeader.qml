import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The head of both halves of Build, whose two tabs stand in place of a title.
Item {
    id: root

    required property Actions actions
    property string verdict
    property bool isGood: false
    property alias subheading: task.text
    property alias counter: count.text

    Layout.fillWidth: true
    implicitHeight: Metrics.touch + Metrics.px(6)

    Row {
        id: tabs

        spacing: Metrics.gap

        ActionChoice {
            row: root.actions.named("buildHalf")
        }
        ActionChoice {
            row: root.actions.named("programHalf")
        }
    }
    Words {
        id: task

        x: tabs.width + 2 * Metrics.gap
        width: (pill.visible ? pill.x : count.x) - x - Metrics.gap
        height: Metrics.touch
        color: Colours.muted
        font.pixelSize: Metrics.caption
        fontSizeMode: Text.Fit
        minimumPixelSize: Metrics.px(20)
        lineHeight: 0.8
        wrapMode: Text.Wrap
    }
    Surface {
        id: pill

        objectName: "programVerdict"
        x: count.x - width - (count.text === "" ? 0 : 2 * Metrics.gap)
        width: mark.implicitWidth + 2 * Metrics.px(24)
        height: Metrics.touch
        visible: root.verdict !== ""
        radius: Metrics.radius
        shaded: false
        color: root.isGood ? Colours.goodSoft : Colours.warningSoft
        Accessible.role: Accessible.StaticText
        Accessible.name: root.verdict

        ButtonFace {
            id: mark

            anchors.centerIn: parent
            glyph: root.isGood ? "tick" : "close"
            text: root.verdict
            ink: root.isGood ? Colours.good : Colours.warning
            font.family: Colours.textFamily
            font.pixelSize: Metrics.px(Metrics.bilingual ? 27 : 32)
            font.bold: true
        }
    }
    Words {
        id: count

        objectName: "counter"
        x: parent.width - width - Metrics.px(16)
        height: Metrics.touch
        color: Colours.accent
        font.pixelSize: Metrics.bilingual ? Metrics.px(32) : Metrics.title
        font.bold: true
    }
}
