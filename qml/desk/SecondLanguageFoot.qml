import QtQuick
import HanoiLab
import HanoiLab.Models

// A program's line repeated under a rule, in the language that does not lead.
Words {
    property alias ruleY: rule.y

    objectName: "secondLanguage"
    width: parent.width - x
    textFormat: Text.StyledText
    color: Colours.muted

    Rectangle {
        id: rule

        width: parent.width
        height: Metrics.stroke
        color: Colours.line
    }
}
