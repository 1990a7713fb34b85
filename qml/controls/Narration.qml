import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The sentence under the board. Its height is fixed, so the panes stay still as it changes.
Item {
    id: root

    property string text
    property int tone: Tone.Neutral
    property bool seatsNotices: true
    // Something else says the same in its place.
    property bool covered: false

    implicitHeight: Math.round(Metrics.large * (Metrics.bilingual || Metrics.presenting || !Metrics.wide ? 2.65 : 2.3))
    Layout.fillWidth: true
    Component.onCompleted: if (seatsNotices) Metrics.noticeSeat = root

    Words {
        objectName: "narration"
        anchors.fill: parent
        opacity: root.covered ? 0 : 1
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
