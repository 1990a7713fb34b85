import QtQuick
import HanoiLab.Models

// Keeps the keyboard's focus where it can be seen.
QtObject {
    id: root

    // Takes the keys when no control has them.
    required property Item home
    property Item focused
    // Qt leaves the focus with an item that is hidden, so that Space would still press it.
    readonly property bool hidden: focused !== null && !focused.visible
    readonly property Soon lettingGo: Soon {
        onTriggered: if (root.hidden) root.focused.focus = false
    }

    function nearest(offset: real, start: real, length: real, room: real): real {
        return length > room ? offset : Math.min(Math.max(offset, start + length - room), start);
    }

    function scrollIntoView(item: Item): void {
        for (let holder = item.parent; holder; holder = holder.parent) {
            const view = holder.parent as Flickable;
            if (view && view.contentItem === holder) {
                const corner = item.mapToItem(holder, 0, 0);
                view.contentX = nearest(view.contentX, corner.x, item.width, view.width);
                view.contentY = nearest(view.contentY, corner.y, item.height, view.height);
            }
        }
    }

    function follow(item: Item): void {
        focused = item;
        if (item === home.parent)
            home.forceActiveFocus();
        else if (item)
            scrollIntoView(item);
    }

    onHiddenChanged: if (hidden) lettingGo.restart()
}
