pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property TreeModel tree
    // With this, a timeline lies beneath the tree.
    property TransportModel transport
    property bool headed: false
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
        const across = Math.min(Math.max(view.contentX, box.x + box.width + room - view.width), box.x - room);
        const down = Math.min(Math.max(view.contentY, box.y + box.height + room - view.height), box.y - room);
        view.contentX = Math.max(0, Math.min(across, view.contentWidth - view.width));
        view.contentY = Math.max(0, Math.min(down, view.contentHeight - view.height));
    }

    heading: headed ? tree.heading : ""
    Accessible.name: tree.heading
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
        value: Qt.size(view.width * root.zoom, view.height * (1 + root.zoom) / 2)
        restoreMode: Binding.RestoreNone
    }
    Binding {
        target: root.tree
        property: "unit"
        value: Metrics.unit * (1 + root.zoom) / 2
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
        anchors.bottomMargin: parent.height - timeline.y - (timeline.active ? Metrics.px(6) : 0)
        contentWidth: canvas.width
        contentHeight: canvas.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true

        T.ScrollBar.vertical: ScrollMark {}
        T.ScrollBar.horizontal: ScrollMark {}

        Item {
            id: canvas

            width: root.tree.extent.width
            height: root.tree.extent.height

            Repeater {
                id: nodes

                model: root.tree.nodes

                TreeBox {
                    tree: root.tree
                }
            }
            TapArea {
                onTapped: at => root.tree.tap(root.tree.rowAt(at, Metrics.px(16)))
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
            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            acceptedModifiers: Qt.ControlModifier
            onWheel: event => root.setZoom(root.zoom + event.angleDelta.y / 480)
        }
    }
    Lazy {
        id: timeline

        x: view.x
        y: parent.height - height + Metrics.px(10)
        width: view.width
        height: active && item ? item.implicitHeight : 0
        active: root.transport !== null

        sourceComponent: TransportTimeline {
            transport: root.transport
            leftPadding: Math.max(Metrics.px(20), root.tree.timelineFrom * width)
            rightPadding: Math.max(Metrics.px(20), (1 - root.tree.timelineTo) * width)
        }
    }
    KeyStop {
        id: keys

        property int row: 0

        objectName: "treeKeys"
        anchors.fill: parent
        visible: nodes.count > 0
        Accessible.name: root.pointedNode ? root.pointedNode.spoken : root.tree.heading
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
        ground: Colours.accentSoft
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
