pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import HanoiLab
import HanoiLab.Models

// The sentence under the board. Its height is fixed, so the panes stay still as it changes.
Item {
    id: root

    property string text
    property int tone: Tone.Neutral
    property bool strong: false
    property bool seatsNotices: true
    // Something else says the same in its place.
    property bool covered: false
    // Where a second language begins, or -1.
    readonly property int cut: Metrics.bilingual ? text.indexOf("\n") : -1
    readonly property color ink: tone === Tone.Good ? Colours.good : tone === Tone.Warning ? Colours.warning : Colours.ink
    readonly property real room: height - Metrics.px(8)

    component Sentence: Words {
        width: root.width
        opacity: root.covered ? 0 : 1
        font.pixelSize: Metrics.large
        fontSizeMode: Text.Fit
        minimumPixelSize: Metrics.px(20)
        lineHeight: 0.8
        wrapMode: Text.Wrap
        horizontalAlignment: Text.AlignHCenter
        Accessible.ignored: true
    }

    objectName: "narration"
    implicitHeight: Math.round(Metrics.large * (Metrics.bilingual || Metrics.presenting || !Metrics.wide ? 2.65 : 2.3)) + Metrics.px(8)
    Layout.fillWidth: true
    Accessible.role: Accessible.StaticText
    Accessible.name: text
    Component.onCompleted: if (seatsNotices) Metrics.noticeSeat = root

    TextMetrics {
        id: unbroken

        text: root.cut < 0 ? root.text : ""
        font: first.font
    }
    Sentence {
        id: first

        objectName: "sentence"
        // A sentence that is just too long for a line is broken sooner, and leaves no word alone.
        leftPadding: unbroken.advanceWidth > width && unbroken.advanceWidth < 1.15 * width ? 0.17 * width : 0
        rightPadding: leftPadding
        y: root.cut < 0 ? 0 : -Metrics.px(6)
        height: root.cut < 0 ? root.room : root.room / 2 + Metrics.px(8)
        text: root.cut < 0 ? root.text : root.text.slice(0, root.cut)
        color: root.ink
        font.bold: root.strong
        verticalAlignment: root.cut < 0 ? Text.AlignVCenter : Text.AlignBottom
    }
    Sentence {
        y: root.room / 2 - Metrics.px(4)
        height: first.height
        visible: root.cut >= 0
        text: root.cut < 0 ? "" : root.text.slice(root.cut + 1)
        color: root.tone === Tone.Neutral ? Colours.muted : root.ink
        font.pixelSize: Metrics.large * (Metrics.bilingual ? 0.9 : 1)
        verticalAlignment: Text.AlignTop
    }
}
