import QtQuick
import HanoiLab.Models

// One node, as it is seen and as a screen reader is told of it.
TreeSprite {
    required index
    required property string spoken
    required property bool current

    objectName: "node" + index
    Accessible.role: Accessible.Button
    Accessible.ignored: spoken === ""
    Accessible.name: spoken
    Accessible.onPressAction: tree.tap(index)
}
