pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Shapes

// An SVG path that was worked out elsewhere. Many are never shown, so its Shape is made only then.
Item {
    id: root

    property string outline
    property real magnification: 1
    property color colour
    property real thickness: 2
    property bool dashed: false
    property bool filled: false
    property Item drawing
    property bool complete: false
    readonly property bool inWindow: Window.window !== null
    readonly property bool shown: complete && inWindow && visible && outline !== ""

    onShownChanged: if (shown && !drawing) drawing = shape.createObject(root) as Item
    // In Qt 6.4 a Shape that comes back into a window, as in a dialog that opens again, can crash.
    onInWindowChanged: {
        if (inWindow || !drawing)
            return;
        drawing.parent = null;
        drawing.destroy();
        drawing = null;
    }
    Component.onCompleted: complete = true

    Component {
        id: shape

        Shape {
            z: -1
            visible: root.outline !== ""
            width: root.magnification > 0 ? root.width / root.magnification : 0
            height: root.magnification > 0 ? root.height / root.magnification : 0
            scale: root.magnification
            transformOrigin: Item.TopLeft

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
    }
}
