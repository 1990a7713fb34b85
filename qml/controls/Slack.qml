import QtQuick

// As a control's containmentMask, it lets a finger that has come down slide a little past the edge.
Item {
    property bool held: false
    readonly property int reach: held ? Application.styleHints.startDragDistance : 0

    visible: false
    x: -reach
    y: -reach
    width: parent.width + 2 * reach
    height: parent.height + 2 * reach
}
