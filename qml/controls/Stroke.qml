import QtQuick
import QtQuick.Shapes

// An SVG path that was worked out elsewhere.
Shape {
    id: root

    property string outline
    property color colour
    property real thickness: 2
    property bool dashed: false
    property bool filled: false

    visible: outline !== ""

    ShapePath {
        strokeColor: root.colour
        strokeWidth: root.thickness
        strokeStyle: root.dashed ? ShapePath.DashLine : ShapePath.SolidLine
        dashPattern: [1.5, 2.5]
        capStyle: ShapePath.RoundCap
        joinStyle: ShapePath.RoundJoin
        fillColor: root.filled ? root.colour : "transparent"

        PathSvg {
            path: root.outline
        }
    }
}
