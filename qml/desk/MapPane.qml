pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property Desk desk

    heading: qsTr("Map of positions", "title")

    MapView {
        id: map

        objectName: "map"
        anchors.fill: parent
        desk: root.desk
        unit: Metrics.unit
        textSize: Metrics.caption
    }
    TapArea {
        onTapped: at => map.tap(at)
    }
    KeyStop {
        objectName: "mapKeys"
        anchors.fill: parent
        Accessible.name: map.hasPick ? map.pickName : root.heading
        onActiveFocusChanged: activeFocus ? map.stepPick(0) : map.dropPick()
        onStepped: by => map.stepPick(by)
        onChosen: map.hasPick ? map.dropPick() : map.stepPick(0)
    }
    // It keeps to the side that its point is not on.
    Lazy {
        x: map.pickPlace.x > parent.width / 2 ? 0 : parent.width - width
        width: Math.min(parent.width * 0.44, Metrics.px(560))
        height: width * 0.56
        active: map.hasPick

        sourceComponent: Surface {
            objectName: "mapPick"
            radius: Metrics.radius
            color: Colours.page
            border.color: Colours.ink
            Accessible.role: Accessible.Graphic
            Accessible.name: map.pickName

            BoardView {
                anchors.fill: parent
                anchors.margins: Metrics.px(10)
                board: map.pickBoard
                picture: true
            }
            TapArea {
                onTapped: map.dropPick()
            }
        }
    }
}
