pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

Card {
    id: root

    required property TreeModel tree
    // With this, the timeline beneath the tree can be dragged.
    property TransportModel transport
    property bool headed: false
    readonly property TreeTimeline moves: tree.timeline
    // The node that the arrow keys have reached, while they are the tree's.
    readonly property int pointed: keys.activeFocus ? Math.min(keys.row, nodes.count - 1) : -1
    readonly property TreeBox pointedNode: nodes.itemAt(pointed) as TreeBox

    // Pans to the current call, or the node that is pointed at, but never from under a finger.
    function follow(): void {
        if (timeline.pressed)
            return;
        const pan = tree.panToShow(pointed >= 0 ? pointed : tree.focusRow);
        view.contentX = pan.x;
        view.contentY = pan.y;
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
            objectName: "zoomOut"
            glyph: "minus"
            enabled: root.tree.canZoomOut
            spoken: qsTr("Zoom out")
            onClicked: root.tree.zoomBy(-1)
        },
        CardTool {
            objectName: "zoomIn"
            glyph: "zoom"
            enabled: root.tree.canZoomIn
            spoken: qsTr("Zoom in")
            onClicked: root.tree.zoomBy(1)
        }
    ]

    Binding {
        target: root.tree
        property: "unit"
        value: Metrics.unit
        restoreMode: Binding.RestoreNone
    }
    Binding {
        target: root.tree
        property: "area"
        value: Qt.size(view.width, view.height)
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
        contentWidth: canvas.width
        contentHeight: canvas.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        onContentXChanged: root.tree.setPan(Qt.point(contentX, contentY))
        onContentYChanged: root.tree.setPan(Qt.point(contentX, contentY))

        T.ScrollBar.vertical: ScrollMark {}
        T.ScrollBar.horizontal: ScrollMark {
            parent: foot
            y: foot.height - height
            width: foot.width
        }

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
                visible: root.pointedNode !== null
                x: root.pointedNode?.x ?? 0
                y: root.pointedNode?.y ?? 0
                width: root.pointedNode?.width ?? 0
                height: root.pointedNode?.height ?? 0

                FocusRing {
                    anchors.margins: -Metrics.px(2)
                }
            }
        }
        PinchHandler {
            property real zoomAtStart: 1

            target: null
            onActiveChanged: zoomAtStart = root.tree.zoom
            onActiveScaleChanged: if (active) root.tree.zoom = zoomAtStart * activeScale
        }
        WheelHandler {
            acceptedDevices: PointerDevice.Mouse | PointerDevice.TouchPad
            acceptedModifiers: Input.ControlModifier
            onWheel: event => root.tree.zoom *= Math.pow(2, event.angleDelta.y / 480)
        }
    }
    // The timelines stay at the bottom, and hide the rows of a tall tree that pass behind them.
    Rectangle {
        id: foot

        readonly property bool isPanned: view.contentWidth > view.width + 1 || view.contentHeight > view.height + 1

        x: view.x
        y: view.y + view.height - height
        width: view.width
        height: timeline.visible ? root.moves.rise + timeline.line : run.active ? run.height : Metrics.px(7)
        clip: isPanned
        radius: Metrics.pad
        color: view.contentHeight > view.height + 1 ? Colours.card : "transparent"

        Timeline {
            id: timeline

            objectName: root.moves.isWhole ? "timeline" : "partTimeline"
            visible: beads.length > 0
            x: -view.contentX
            width: view.contentWidth
            height: implicitHeight - Metrics.px(12)
            leftPadding: root.moves.from
            rightPadding: width - root.moves.to
            enabled: root.transport !== null
            fraction: root.moves.fraction
            stepSize: 1 / Math.max(1, beads.length)
            number: root.moves.number
            beads: root.moves.beads
            marks: root.transport && root.moves.isWhole && root.moves.showsStages ? root.transport.stages : null
            Accessible.name: root.moves.isWhole ? qsTr("Timeline") : qsTr("Moves of the calls shown")
            onScrubbed: fraction => root.moves.scrub(fraction)
            onPressedChanged: soon.restart()
        }
    }
    Lazy {
        id: run

        x: view.x
        y: view.y + view.height - height
        width: view.width
        height: timeline.visible ? root.moves.rise - Metrics.px(30) : Metrics.px(44)
        active: root.transport !== null && root.moves.needsRun
        source: Qt.resolvedUrl("TreeRun.qml")
        given: root.tree
        givenAs: "tree"
    }
    KeyStop {
        id: keys

        property int row: 0

        objectName: "treeKeys"
        anchors.fill: parent
        visible: nodes.count > 0
        Accessible.name: root.pointedNode ? root.pointedNode.spoken : root.tree.heading
        onActiveFocusChanged: row = root.tree.focusRow
        onStepped: by => row = root.tree.rowAfter(root.pointed, by)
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
