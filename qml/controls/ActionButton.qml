import QtQuick
import HanoiLab
import HanoiLab.Models

// The button of one row in a table of actions, which says what it shows and does.
PushButton {
    required property Actions actions
    required property string name
    readonly property UserAction row: actions.named(name)

    objectName: name
    text: row.glyphAlone ? "" : row.title
    spoken: row.title
    glyph: row.glyph
    visible: row.offered
    enabled: row.enabled
    autoRepeat: row.repeats
    onClicked: row.trigger()
}
