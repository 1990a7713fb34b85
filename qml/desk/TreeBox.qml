import QtQuick
import HanoiLab.Models

// One node, as it is seen and as a screen reader is told of it.
TreeSprite {
    required index
    required revision
    required property rect box
    required property rect picture
    required property string label
    required property string detail
    required property bool done
    required property bool waiting
    required property bool current
    required property bool isMove
    readonly property string progress: done ? qsTr("done", "a call") : waiting ? qsTr("waiting", "a call") : current ? qsTr("running now", "a call") : ""
    readonly property string spoken: `${label} ${detail} ${progress}`.trim()

    objectName: "node" + index
    x: picture.x
    y: picture.y
    width: picture.width
    height: picture.height
    Accessible.role: Accessible.Button
    Accessible.name: spoken
    Accessible.onPressAction: tree.tap(index)
}
