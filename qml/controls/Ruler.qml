import QtQuick
import HanoiLab

// The width of its parent's text before any wrapping. A text that wraps cannot be sized by its own
// implicitWidth, which shifts as its lines break and so makes a binding loop.
Words {
    readonly property Text measured: parent as Text

    visible: false
    text: measured.text
    textFormat: measured.textFormat
    font: measured.font
    leftPadding: measured.leftPadding
    rightPadding: measured.rightPadding
}
