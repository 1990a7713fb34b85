import QtQuick
import HanoiLab

// Scrolls a list by the arrows, for one that has no buttons for Tab to go through.
KeyStop {
    id: root

    required property Flickable view

    anchors.fill: view
    visible: view.contentHeight > view.height + 1
    onStepped: by => {
        const wanted = view.contentY + by * view.height / 2;
        view.contentY = Math.max(view.originY, Math.min(wanted, view.originY + view.contentHeight - view.height));
    }

    FocusRing {
        visible: root.activeFocus
    }
}
