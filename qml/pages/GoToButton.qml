pragma ComponentBehavior: Bound
import QtQuick
import HanoiLab
import HanoiLab.Models

PushButton {
    id: root

    required property WatchControl watch

    objectName: "goTo"
    text: qsTr("Go to…")
    onClicked: pad.open()

    SheetLoader {
        id: pad

        sourceComponent: NumberPad {
            heading: qsTr("Go to move", "title")
            initial: root.watch.move
            range: qsTr("From 0 to %1").arg(root.watch.lastMove)
            onEntered: typed => settle(root.watch.goToMove(typed))
        }
    }
}
