pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Templates as T
import HanoiLab
import HanoiLab.Models

// The teacher's lessons along the top of the first screen, the latest first.
UncachedList {
    id: root

    required property LessonsMode mode
    readonly property int fitting: Math.max(1, Math.floor(width / Metrics.px(400)))

    orientation: ListView.Horizontal
    spacing: Metrics.gap
    clip: true
    currentIndex: -1
    boundsBehavior: Flickable.StopAtBounds
    model: mode.shelf.own

    T.ScrollBar.horizontal: ScrollMark {}

    delegate: Item {
        id: place

        required property int index
        required property string lesson
        required property string title
        required property string details
        required property string subject

        // A part of the next one shows that there are more.
        width: root.count > root.fitting ? root.width / (root.fitting + 0.25) - root.spacing : Math.min(Metrics.px(640), (root.width + root.spacing) / Math.max(1, root.count) - root.spacing)
        height: root.height

        OwnLessonCard {
            objectName: "own" + place.index
            anchors.fill: parent
            anchors.margins: Metrics.px(5)
            anchors.bottomMargin: Metrics.px(13)
            lesson: place.lesson
            title: place.title
            details: place.details
            subject: place.subject
            pointed: lesson === root.mode.shelf.pointed
            onPointedChanged: if (pointed) root.positionViewAtIndex(Math.min(place.index + 1, root.count - 1), ListView.Contain)
            onClicked: root.mode.resume(lesson)
        }
    }
}
