import QtQuick
import HanoiLab
import HanoiLab.Models

// The Choice of one row in a table of actions.
Choice {
    required property UserAction row

    objectName: row.name
    visible: row.offered
    text: row.title
    chosen: row.checked
    onClicked: row.trigger()
}
