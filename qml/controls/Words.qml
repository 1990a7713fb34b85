import QtQuick
import HanoiLab
import HanoiLab.Models

// All text is plain, so that a user's words are never read as markup.
Text {
    textFormat: Text.PlainText
    color: Colours.ink
    font.family: Colours.textFamily
    font.pixelSize: Metrics.body
    verticalAlignment: Text.AlignVCenter
    Accessible.role: Accessible.StaticText
    Accessible.name: text
}
