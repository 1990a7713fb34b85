pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

// One pane of a Stage, with the button that gives it the whole stage. The pane is made only while it
// is wanted, and its implicit height, if it has one, is the height that it needs.
PanePlace {
    id: root

    property alias pane: made.sourceComponent
    // In place of a component, a file that Qt need not read until the pane is wanted. See Lazy.
    property alias source: made.source
    property alias given: made.given
    property alias givenAs: made.givenAs
    property bool canBeEnlarged: true
    // The pane is made now, out of sight, since it will soon be wanted.
    property bool prepared: false
    readonly property real implicitPaneHeight: made.item ? made.item.implicitHeight : 0

    neededHeight: implicitPaneHeight
    onWantedChanged: enlarged = false

    Lazy {
        id: made

        anchors.fill: parent
        active: root.wanted || root.prepared
    }
    BareButton {
        id: button

        objectName: "enlarge"
        x: parent.width - width
        width: Metrics.touch
        height: Metrics.touch
        visible: root.hasNeighbours && root.canBeEnlarged
        Accessible.name: root.enlarged ? qsTr("Show the other panes") : qsTr("Give this pane the whole stage")
        onClicked: root.enlarged = !root.enlarged

        Icon {
            x: parent.width - width - Metrics.px(18)
            y: Metrics.px(18)
            width: Metrics.px(root.enlarged ? 36 : 26)
            name: root.enlarged ? "shrink" : "enlarge"
            colour: root.enlarged ? Colours.accent : Colours.strongLine

            FocusRing {
                visible: button.visualFocus
            }
        }
    }
}
