import QtQuick
import HanoiLab
import HanoiLab.Models

// The sentence under the board. Its height is fixed, so the panes stay still as it changes.
Item {
    id: root

    property string text
    property int tone: Tone.Neutral

    implicitHeight: Metrics.large * (Metrics.presenting ? 1.3 : 1.25) * (Metrics.bilingual || Metrics.presenting || !Metrics.wide ? 2.1 : 1.5)

    Words {
        objectName: "narration"
        anchors.fill: parent
        text: root.text
        color: root.tone === Tone.Good ? Colours.good : root.tone === Tone.Warning ? Colours.warning : Colours.ink
        font.pixelSize: Metrics.large
        fontSizeMode: Text.Fit
        minimumPixelSize: Metrics.px(20)
        lineHeight: 0.82
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
    }
}
