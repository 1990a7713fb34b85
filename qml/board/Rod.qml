import QtQuick
import HanoiLab.Models

// A rod from its tip to the hole that it enters. Its picture is cut short, and never repainted.
Item {
    id: root

    required property TowerView view
    required property rect shaft
    property bool active: false

    x: shaft.x
    y: shaft.y

    Item {
        width: root.shaft.width
        height: root.shaft.height
        clip: true

        ToyPicture {
            view: root.view
            part: root.active ? ToyPicture.ActiveRod : ToyPicture.Rod
        }
    }
    ToyPicture {
        view: root.view
        part: root.active ? ToyPicture.ActiveRodFoot : ToyPicture.RodFoot
        origin: Qt.point(0, root.shaft.height)
    }
}
