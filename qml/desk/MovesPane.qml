pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// The moves made, in one line or, given the height, in several.
Card {
    id: root

    required property GameModel play

    bare: true
    implicitHeight: Metrics.px(118)
    Accessible.name: qsTr("My moves", "title")

    UncachedGrid {
        id: grid

        readonly property int latest: root.play.movesMade - 1
        readonly property bool oneLine: parent.height < 2 * cellHeight
        readonly property int columns: Math.max(1, Math.floor((parent.width - 2 * Metrics.touch) / cellWidth))

        function follow(): void {
            positionViewAtIndex(Math.max(0, latest), GridView.Contain);
        }

        anchors.centerIn: parent
        width: Math.min(Math.max(1, count), columns) * cellWidth
        height: oneLine ? cellHeight : Math.floor(parent.height / cellHeight) * cellHeight
        flow: oneLine ? GridView.FlowTopToBottom : GridView.FlowLeftToRight
        clip: true
        currentIndex: -1
        boundsBehavior: Flickable.StopAtBounds
        cellWidth: Math.round(Metrics.caption * (Metrics.bilingual ? 5.1 : 4.7))
        cellHeight: root.implicitHeight
        model: root.play.moves.rows
        onLatestChanged: soon.restart()
        onWidthChanged: soon.restart()

        T.ScrollBar.vertical: ScrollMark {}
        T.ScrollBar.horizontal: ScrollMark {}

        delegate: MoveChip {
            required property int index

            objectName: "move" + (index + 1)
            width: grid.cellWidth - Metrics.px(8)
            height: grid.cellHeight - Metrics.px(12)
            latest: index === grid.latest
            onTapped: root.play.goTo(index + 1)
        }
    }
    Soon {
        id: soon

        onTriggered: grid.follow()
    }
    Viewer {
        model: root.play.moves
        active: root.visible
    }
}
