import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// A list that keeps one row in view.
ListView {
    id: root

    property int followed: -1

    function follow(): void {
        if (followed >= 0 && followed < count)
            positionViewAtIndex(followed, ListView.Contain);
    }

    clip: true
    currentIndex: -1
    // Qt 6.4 loses track of a cached row that is half made when the list empties. The margins
    // keep the next rows ready for Tab instead.
    cacheBuffer: 0
    displayMarginBeginning: Metrics.touch
    displayMarginEnd: Metrics.touch
    boundsBehavior: Flickable.StopAtBounds
    onFollowedChanged: soon.restart()
    onCountChanged: soon.restart()
    onHeightChanged: soon.restart()
    onWidthChanged: soon.restart()

    T.ScrollBar.vertical: ScrollMark {}
    T.ScrollBar.horizontal: ScrollMark {}

    Soon {
        id: soon

        onTriggered: root.follow()
    }
}
