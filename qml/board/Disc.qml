import QtQuick
import HanoiLab.Models

Item {
    id: root

    required property TowerView view
    required property int index
    required property rect box
    required property int discLayer
    required property bool reversed
    required property bool marked
    required property bool refused
    required property bool raised

    objectName: "disc" + (index + 1)
    x: box.x
    y: box.y
    z: discLayer
    width: box.width
    height: box.height

    ToyPicture {
        visible: !root.raised
        view: root.view
        part: ToyPicture.Shadow
        disc: root.index + 1
    }
    ToyPicture {
        view: root.view
        part: root.reversed ? ToyPicture.ReversedDisc : ToyPicture.Disc
        disc: root.index + 1
    }
}
