pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property TreeModel tree
    property real zoom: 1
    // The node that the arrow keys have reached, while they are the tree's.
    readonly property int pointed: keys.activeFocus ? Math.min(keys.row, nodes.count - 1) : -1
    readonly property TreeBox pointedNode: nodes.itemAt(pointed) as TreeBox

    function setZoom(wanted: real): void {
        zoom = Math.max(1, Math.min(3, wanted));
        soon.restart();
    }

    // Pans no further than it must to show the current call, or the node that is pointed at.
    function follow(): void {
        const box = pointedNode ? pointedNode.box : tree.focusBox;
        const room = Metrics.pad;
        const across = Math.min(Math.max(view.contentX, (box.x + box.width) * zoom + room - view.width), box.x * zoom - room);
        const down = Math.min(Math.max(view.contentY, (box.y + box.height) * zoom + room - view.height), box.y * zoom - room);
        view.contentX = Math.max(0, Math.min(across, view.contentWidth - view.width));
        view.contentY = Math.max(0, Math.min(down, view.contentHeight - view.height));
    }

    heading: tree.heading
    onPointedChanged: soon.restart()

    tools: [
        CardTool {
            objectName: "foldTree"
            visible: root.tree.canFold
            text: qsTr("Fold")
            onClicked: root.tree.fold()
        },
        CardTool {
            glyph: "minus"
            visible: root.zoom > 1
            spoken: qsTr("Zoom out")
            onClicked: root.setZoom(root.zoom - 0.5)
        },
        CardTool {
            objectName: "zoomIn"
            glyph: "zoom"
            enabled: root.zoom < 3
            spoken: qsTr("Zoom in")
            onClicked: root.setZoom(root.zoom + 0.5)
        }
    ]

    Binding {
        target: root.tree
        property: "area"
        value: Qt.size(view.width, view.height)
        restoreMode: Binding.RestoreNone
    }
    Binding {
        target: root.tree
        property: "labelSize"
        value: Metrics.treeLabel
        restoreMode: Binding.RestoreNone
    }
    Binding {
        target: root.tree
        property: "detailSize"
        value: Metrics.treeDetail
        restoreMode: Binding.RestoreNone
    }
    Connections {
        function onUpdated(): void {
            soon.restart();
        }

        target: root.tree
    }

    Flickable {
        id: view

        objectName: "treeView"
        anchors.fill: parent
        anchors.margins: -Metrics.px(8)
        anchors.topMargin: 0
        contentWidth: canvas.width * root.zoom
        contentHeight: canvas.height * root.zoom
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        T.ScrollBar.vertical: ScrollMark {}
        T.ScrollBar.horizontal: ScrollMark {}

        Item {
            id: canvas

            width: root.tree.extent.width
            height: root.tree.extent.height
            scale: root.zoom
            transformOrigin: Item.TopLeft

            Stroke {
                anchors.fill: parent
                outline: root.tree.edges
                colour: Colours.strongLine
                thickness: Metrics.px(2)
            }
            Stroke {
                anchors.fill: parent
                outline: root.tree.activeEdges
                colour: Colours.accent
                thickness: Metrics.px(5)
            }
            Repeater {
                id: nodes

                model: root.tree.nodes

                TreeBox {
                    required property int index

                    objectName: "node" + index
                    onTapped: root.tree.tap(index)
                }
            }
            Item {
                readonly property rect box: root.pointedNode ? root.pointedNode.box : Qt.rect(0, 0, 0, 0)

                visible: root.pointedNode !== null
                x: box.x
                y: box.y
                width: box.width
                height: box.height

                FocusRing {}
            }
        }
        PinchHandler {
            property real zoomAtStart: 1

            target: null
            onActiveChanged: zoomAtStart = root.zoom
            onActiveScaleChanged: if (active) root.setZoom(zoomAtStart * activeScale)
        }
        WheelHandler {
            acceptedModifiers: Qt.ControlModifier
            onWheel: event => root.setZoom(root.zoom + event.angleDelta.y / 480)
        }
    }
    KeyStop {
        id: keys

        property int row: 0

        objectName: "treeKeys"
        anchors.fill: parent
        visible: nodes.count > 0
        Accessible.name: root.pointedNode ? root.pointedNode.spoken : root.heading
        onActiveFocusChanged: row = root.tree.focusRow
        onStepped: by => row = Math.max(0, root.pointed + by)
        onChosen: row = root.tree.tap(root.pointed)
    }
    PushButton {
        objectName: "openTree"
        anchors.horizontalCenter: parent.horizontalCenter
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Metrics.pad
        visible: root.tree.canOpen
        text: qsTr("Unfold the plan")
        onClicked: root.tree.open()
    }
    Soon {
        id: soon

        onTriggered: root.follow()
    }
    Viewer {
        model: root.tree
        active: root.visible
    }
}
