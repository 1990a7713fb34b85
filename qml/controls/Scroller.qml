import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// A list that keeps one row in view.
UncachedList {
    id: root

    property int followed: -1
    // What the scroll bar leaves free at its top, for a button in the corner.
    property int cornerRoom: 0

    function follow(): void {
        if (followed < 0 || followed >= count)
            return;
        forceLayout();
        positionViewAtIndex(followed, ListView.Contain);
    }

    function followSoon(): void {
        soon.restart();
    }

    clip: true
    currentIndex: -1
    // The margins keep the next rows ready for Tab.
    displayMarginBeginning: Metrics.touch
    displayMarginEnd: Metrics.touch
    boundsBehavior: Flickable.StopAtBounds
    onFollowedChanged: soon.restart()
    onCountChanged: soon.restart()
    onHeightChanged: soon.restart()
    onWidthChanged: soon.restart()

    T.ScrollBar.vertical: ScrollMark {
        topPadding: root.cornerRoom
    }

    Soon {
        id: soon

        onTriggered: root.follow()
    }
}
